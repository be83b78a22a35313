box:
  gap: 1.8mm
  column:
    - {for: action in actions, use: action, with: {name: "{{ action.name }}", with_kind: true}, keep_together: true}
