drawn_for: poker
front:
  use: blank-card
  with:
    kind: Location
    icon: village
    color: charcoal
    measure: Value
    amount: "{{ card.value }}"
    prompt: "{{ card.prompt }}"
  content:
    - {write: Name, spacing: 7mm, value: "{{ card.name }}"}
    - {write: Type, spacing: 7mm, value: "{{ card.type }}"}
    - {use: magic-picker, with: {label: Favoured magics, how: ring them, chosen: "{{ card.magics }}"}}
    - {write: Problem, spacing: 7mm, value: "{{ card.problem }}"}
    - space: fill
    - gap: 1.2mm
      row:
        - {use: stat, width: fill, with: {name: Offense, amount: "{{ card.offense }}"}}
        - {use: stat, width: fill, with: {name: Defense, amount: "{{ card.defense }}"}}
        - {use: split, with: {amount: "{{ card.points }}"}}
back: {use: night}
