title: Reference
subtitle: One action a turn for each community. Roll a die for each point, and add them up. No resource goes above 6.
with: {columns: 2}
copies: players
max_pages: 1
sections:
  - {use: action-table, wide: true}
  - {subheading: The faith scale, use: faith-scale, wide: true}
  - {heading: Civil War, icon: crossed-swords, use: war-steps}
  - {heading: How the Struggle ends, icon: broken-pottery, use: endings}
  - heading: The Last Battle
    icon: zeus-sword
    text: >-
      The Victor tells of the fall, and takes the prime attribute. Then all open a hand: a faith counter is tribute
      to the chief, and an empty hand is defiance. The defiant choose the terms.
    use: terms
    with: {brief: true}
