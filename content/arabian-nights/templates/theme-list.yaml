box:
  gap: 2mm
  column:
    - for: one in themes
      gap: 2.5mm
      keep_together: true
      valign: middle
      row:
        - {use: star, with: {across: 12mm, ground: dark}, content: {icon: "{{ one.icon }}", size: 6.2mm, color: gold}}
        - {text: "**{{ one.name }}.** {{ one.tale }} *{{ one.ice }}*", width: fill}
