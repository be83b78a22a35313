box:
  style: table
  keep_together: true
  row_rules: 0.4pt rule
  stripe: tint
  cell_padding: 0.9mm 1.5mm
  columns: [auto, fill]
  table:
    - {use: head, with: {labels: [Vials, Effect]}}
    - for: draught in draughts
      cells:
        - {text: "{{ draught.vials }}", bold: true, align: center}
        - text: "{{ draught.effect }}"
    - cells:
        - text: ""
        - {text: "No Action Rating may pass +{{ rating_limit }}.", italic: true}
