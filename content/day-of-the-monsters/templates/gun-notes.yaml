box:
  gap: 1.8mm
  column:
    - {for: rule in gun_rules, text: "**{{ rule.name }}.** {{ rule.text }}"}
