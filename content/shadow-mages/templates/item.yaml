drawn_for: poker
front:
  use: blank-card
  with:
    kind: Item
    icon: gem-pendant
    color: amber
    measure: Value
    amount: "{{ card.value }}"
    prompt: "{{ card.prompt }}"
  content:
    - {write: Name, spacing: 7mm, value: "{{ card.name }}"}
    - {write: Description (two words), spacing: 7mm, value: "{{ card.description }}"}
    - use: numbered-lines
      with: {label: Ability, count: "{{ card.value }}", written: "{{ card.abilities }}"}
back: {use: night}
