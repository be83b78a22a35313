title: Reference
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
  - table: power
    columns: [name, adds]
  - text: >-
      Cast each Spell once a scene; a majority of the others may counter it. If you lose, anything with Offense but a
      mage strikes back, against your Defense plus a second Spell’s Power. A hit Injures you.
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
      Play one when the table has the Value that it needs. Make its **amends**, then win a conflict to absorb it. Lose,
      and it strikes back and follows its **whim**. Only a mage with a Shadow can kill another.
  - heading: Value on the table
    icon: diamonds
    wide: true
    use: value-track
