title: Reference
subtitle: Your current card is the one farthest from your Basis. Its depth is the number of cards to its left.
copies: players
max_pages: 1
with: {columns: 2}
sections:
  - use: theme-strip
    wide: true
  - heading: Your turn
    use: steps
  - heading: The roll
    use: roll
  - heading: The Basis roll
    text: Use the Theme tucked under your Basis.
    use: roll
    with: {kind: basis}
  - heading: The Sultan
    text: When a Conflict ends, shuffle his Mood and show one card.
    use: approval
  - heading: Dawn
    use: steps
    with: {of: dawn}
  - heading: Other ways to take a card
    text: |
      **As a story** told or heard: its Bonus is 1 less.

      **Join** a willing player’s current Conflict, on their side.
  - heading: Optional rules
    text: |
      **Push** by any number. If the die shows that or less, you Boink: the die and the push count as 0.

      **End a tale** in place of the Basis roll. Either ending puts 3 tokens in the bowl.
    use: roll
    with: {kind: ending}
