title: Character Sheet
template: ronin
copies: players
max_pages: 1
sections:
  - heading: Abilities
    text: A weapon, a tool, a skill, a gift or a spell.
    lines: 3
  - heading: Damage
    text: Tick a box for each wound. They all add up.
  - heading: Trust
    text: Each scene, a companion’s level gives you that many points to spend on them alone.
  - heading: Description
  - heading: Background
