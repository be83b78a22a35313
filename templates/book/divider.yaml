# A line of dashes in Markdown.
box:
  margin: 1mm 0mm
  gap: 2mm
  valign: middle
  row:
    - {rule: 0.5pt rule, width: fill}
    - {icon: emblem, size: 3.6mm, color: accent}
    - {rule: 0.5pt rule, width: fill}
