title: Reference
copies: players + 1
max_pages: 1
template: reference
sections:
  - heading: Conflict
    text: Each side rolls a die, plus aid and modifiers. The higher total wins by the **gap**, and narrates.
  - use: degrees-table
  - text: >-
      **Win-Lose:** on a gap of 1, a player may let both sides succeed. **Advantage** (+1) or **complication** (−1):
      for one action from a partial result, or one scene from a regular.
  - heading: Damage
    use: damage-table
  - text: >-
      It all adds up. **Simultaneous attack:** on losing by 1, a player may take a hurt instead, and score a success.
  - heading: Recovery
    text: >-
      Flesh wounds and hurts pass; injuries never do. Taken out but alive? Miss a full scene, then roll as each scene
      opens. Being tended gives +1, once only.
  - use: recovery-table
  - heading: Duels
    use: duel-steps
  - heading: Spending Trust
    text: Each scene, a companion’s Trust in you gives you that many points, to spend on them alone.
  - use: spending-table
  - heading: Changing Trust
    text: Between scenes, tell each companion which you do.
  - use: trust-changes
  - heading: Starting Trust
    text: Find your sign on the left, and a companion’s along the top. The result holds both ways.
    use: zodiac-chart
    with: {row_height: 6.6mm}
  - use: starting-trust
