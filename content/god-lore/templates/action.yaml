# One Action's rule, from actions.yaml.
params: {name: , with_kind: false}
box:
  for: action in actions | where(name=name)
  gap: 0.6mm
  column:
    - keep_with_next: true
      gap: 1.5mm
      valign: middle
      row:
        - {icon: "{{ action.icon }}", size: 4.4mm, color: accent}
        - {text: "{{ action.name }}", style: subheading, width: fill}
        - {if: with_kind, text: "{{ action.kind }}", style: label}
    - {text: "{{ action.text }}", paragraph_gap: 0.25}
