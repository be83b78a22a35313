# A short table that stays in one piece. The first of its `keys` is what the reader looks up.
params: {rows: , keys: , widths: , labels: }
box:
  style: table
  keep_together: true
  row_rules: 0.4pt rule
  stripe: tint
  cell_padding: "{{ '1.3mm 1.6mm' if component.booklet else '0.8mm 1.4mm' }}"
  columns: "{{ widths }}"
  table:
    - header: true
      background: ink
      cells: [{for: label in labels, text: "{{ label }}", style: label, color: snow, tracking: 6%, wrap: false}]
    - for: row in rows
      cells:
        - for: key in keys
          text: "{{ row[key] }}"
          bold: "{{ not loop.last }}"
          wrap: "{{ loop.last }}"
          color: "{{ 'accent' if loop.first else 'ink' }}"
