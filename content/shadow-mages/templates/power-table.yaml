box:
  keep_together: true
  style: table
  row_rules: 0.4pt rule
  stripe: tint
  columns: [fill, auto]
  table:
    - header: true
      background: dark
      cells:
        - {for: "key in ['name', 'adds']", text: "{{ power.labels[key] }}", style: label, color: white}
    - for: source in power
      cells:
        - "{{ source.name }}"
        - {text: "{{ source.adds }}", bold: true, color: accent, align: center}
