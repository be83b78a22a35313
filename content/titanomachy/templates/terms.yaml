params: {rulings: false}
box:
  gap: 2mm
  column:
    - for: term in terms
      keep_together: true
      gap: 2.5mm
      row:
        - {icon: "{{ term.icon }}", size: 9mm}
        - width: fill
          column:
            - {text: "{{ term.name }}", font: display, bold: true, color: accent}
            - "{{ term.text }}"
            - {if: rulings, text: "<ruling> {{ term.ruling }}"}
