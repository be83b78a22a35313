# What fills and empties the Sultan's bowl.
box:
  style: table
  keep_together: true
  row_rules: 0.4pt rule
  stripe: tint
  cell_padding: "{{ '1.2mm 1.6mm' if component.booklet else '0.6mm 1.4mm' }}"
  columns: [fill, auto]
  table:
    - header: true
      background: dark
      cells: [{for: "label in ['When', 'Bowl']", text: "{{ label }}", style: label, color: gold}]
    - for: row in approval
      cells: ["{{ row.when }}", {text: "{{ row.bowl }}", wrap: false}]
