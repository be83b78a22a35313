box:
  style: table
  keep_together: true
  row_rules: 0.4pt rule
  stripe: tint
  cell_padding: 0.9mm 1.5mm
  columns: [auto, auto, auto, fill]
  table:
    - {use: head, with: {labels: [Target, Sixes, Raise to, Such as]}}
    - for: level in difficulties
      cells:
        - {text: "{{ level.name }}", bold: true}
        - {text: "{{ level.sixes }}", align: center}
        - {text: "{{ level.cost ~ ' points' if level.cost else '–' }}", align: center}
        - {text: "{{ level.task }}", italic: true}
