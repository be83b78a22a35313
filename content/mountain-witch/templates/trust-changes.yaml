box:
  gap: 1.5mm
  keep_together: true
  row: [{for: change in changes, use: choice, with: {name: "{{ change.name }}", value: "{{ change.amount }}"}}]
