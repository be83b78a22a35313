title: Reference
expressions: yes
subtitle: One Action a Round, ten Rounds a Turn. Sixes succeed.
copies: players
max_pages: 1
with: {columns: 2}
sections:
  - heading: A Round
    use: phase-list
  - heading: Actions
    use: action-list
  - heading: Dice
    text: |
      {{ dice['Roll'].text }} **The better roll** has more sixes, or else the higher dice; the defender wins ties. **The Platypus** (all ones) costs half that Influence. Defend an empty Influence with another, at 2 points a die.
  - heading: Difficulty
    use: difficulty-table
  - text: Failure costs points equal to the Target. To **Link**, pay that many between you, and pool what is left.
  - heading: Ambrosia, once in three Turns
    use: draught-table
  - heading: Status
    use: status-ladder
  - heading: Glossary
    use: terms
    with: {quick: true}
