box:
  style: table
  keep_together: true
  row_rules: 0.4pt rule
  stripe: tint
  cell_padding: 0.9mm 1.5mm
  columns: [fill, auto, auto, auto, auto]
  table:
    - header: true
      background: dark
      valign: middle
      cells:
        - {text: Foe, style: label, color: paper}
        - {for: influence in influences, icon: "{{ influence.icon }}", size: 4.2mm, color: paper}
    - for: foe in foes
      valign: middle
      cells:
        - text: "**{{ foe.name }}.** {{ foe.text }}"
        - {for: influence in influences, text: "{{ foe.scores[influence] }}", bold: true, align: center}
