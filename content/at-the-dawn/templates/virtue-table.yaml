box:
  keep_together: true
  style: table
  row_rules: 0.4pt rule
  stripe: tint
  columns: [auto, auto, fill, auto]
  table:
    - header: true
      background: dark
      cells:
        - for: heading in ['', 'Virtue', 'Tested when you', 'Opposes']
          text: "{{ heading }}"
          style: label
          tracking: 5%
          color: white
    - for: virtue in virtues
      valign: middle
      cells:
        - {icon: "{{ virtue.icon }}", size: 4.2mm, color: accent}
        - {text: "{{ virtue }}", bold: true}
        - {text: "{{ virtue.tested }}"}
        - {text: "{{ virtue.temptation }}"}
