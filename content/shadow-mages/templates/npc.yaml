drawn_for: poker
front:
  use: blank-card
  with: {kind: NPC, icon: character, color: dusk, measure: Value, amount: "{{ card.value }}", prompt: "{{ card.prompt }}"}
  content:
    - {write: Name, spacing: 7mm, value: "{{ card.name }}"}
    - {write: Description, spacing: 7mm, value: "{{ card.description }}"}
    - {use: magic-picker, with: {label: Affinity, chosen: "{{ [card.affinity] if card.affinity }}"}}
    - {write: Secret, spacing: 7mm, value: "{{ card.secret }}"}
    - space: fill
    - gap: 2mm
      row:
        - {use: stat, width: fill, with: {name: Offense, amount: "{{ card.offense }}"}}
        - {use: stat, width: fill, with: {name: Defense, amount: "{{ card.defense }}"}}
back: {use: night}
