title: Reference
subtitle: Each of your communities gives one action a turn. Roll a die for each point, and add them up. No resource goes above 6.
with: {columns: 2}
copies: players
max_pages: 2
sections:
  - {heading: The Struggle for Survival, icon: force, use: action-table, wide: true}
  - {subheading: What faith means, use: faith-scale, wide: true}
  - subheading: Taking an attribute
    text: >-
      Tell of the deed among the gods that made it yours, in a minute or less, and fit it to the myth so far. It is
      yours once another player answers “Hear, hear”.
    wide: true
  - {heading: Civil War, icon: crossed-swords, use: war-steps, new_page: true}
  - {heading: How the Struggle ends, icon: broken-pottery, use: endings}
  - heading: The Last Battle
    icon: zeus-sword
    text: |
      1. **The fall.** The Victor tells the fate of the Defeated, and takes their prime attribute, their identity, a title and any other attributes.
      2. **The summons.** All open a hand at once. A faith counter is tribute to the chief god; an empty hand is defiance.
      3. **The terms.** The defiant choose one of these.
    use: terms
  - {subheading: The throne, use: succession}
