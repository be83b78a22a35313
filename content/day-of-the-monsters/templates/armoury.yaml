box:
  gap: 1.8mm
  column:
    - {use: data-table, with: {rows: "{{ guns }}", columns: [name, holds, at_once]}}
    - {for: rule in gun_rules, text: "**{{ rule.name }}.** {{ rule.text }}"}
    - {for: gun in guns if gun.unit != 'shots', text: "**{{ gun.name }}.** {{ gun.text }}"}
