box:
  gap: 1.2mm
  column:
    - {for: step in civil_war, text: "**{{ loop.index }}. {{ step.name }}.** {{ step.text }}"}
