params: {brief: false}
box:
  gap: "{{ '1.2mm' if brief else '2.5mm' }}"
  column:
    - for: term in terms
      if: brief
      text: "**{{ term.name }}.** {{ term.text }}"
      else:
        keep_together: true
        gap: 2.5mm
        row:
          - {icon: "{{ term.icon }}", size: 9mm}
          - width: fill
            column:
              - {text: "{{ term.name }}", font: display, bold: true, color: accent}
              - "{{ term.text }}"
              - "<ruling> {{ term.ruling }}"
