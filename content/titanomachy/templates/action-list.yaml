params: {kind: normal}
box:
  gap: 2mm
  column:
    - for: action in actions | where(kind=kind)
      keep_together: true
      column:
        - gap: 2mm
          valign: baseline
          row:
            - {text: "{{ action.name }}", font: display, bold: true, color: accent}
            - {text: "{{ action.target }}", italic: true, width: fill}
        - "{{ action.effect }}"
        - {if: action.ruling, text: "<ruling> {{ action.ruling }}"}
