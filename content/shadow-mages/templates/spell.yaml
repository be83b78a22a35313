drawn_for: poker
front:
  use: blank-card
  with: {kind: Spell, icon: spell-book, measure: Level, amount: "{{ card.level }}", prompt: "{{ card.prompt }}"}
  content:
    - {write: Name, spacing: 7mm, value: "{{ card.name }}"}
    - {use: magic-picker, with: {chosen: "{{ [card.magic] if card.magic }}"}}
    - use: numbered-lines
      with: {label: Effect, count: "{{ card.level }}", written: "{{ card.effects }}"}
back: {use: night}
