title: Reference
expressions: yes
copies: players
max_pages: 1
with: {columns: 2}
sections:
  - heading: Your turn
    icon: hourglass
    use: steps
    with: {of: turn}
  - heading: Conflicts
    icon: crossed-swords
    use: steps
    with: {of: conflict}
  - use: power-table
  - heading: If you lose
    icon: defense
    text: >-
      An NPC, Location or Shadow strikes back. You are {{ conditions['Injured'] }} if its Offense is at least your
      Defense plus a second Spell’s Power.
  - heading: Disciplines
    icon: spell-book
    table: disciplines
    columns: [icon, name, reach]
  - heading: Conditions
    icon: terror
    use: condition-key
  - heading: Shadows
    icon: shadow-follower
    text: >-
      Play one when the table has the Value that it needs. Win a conflict to absorb it; its **amends** help. Lose, and
      it strikes back and follows its **whim**.
  - heading: Value on the table
    icon: diamonds
    wide: true
    use: value-track
