box:
  text: |
    1. Shuffle one draw pile of {{ spells.count }} Spells, {{ locations.count }} Locations, {{ npcs.count }} NPCs, {{ items.count }} Items and {{ shadows.count }} Shadows.
    2. Take a character card each, and name your mage.
    3. Choose {{ ratings | length }} disciplines, and rate them {{ ratings | join(', ', last=' and ') }}.
    4. Split {{ points }} points between Offense and Defense.
    5. Write one trait that sums your mage up.
    6. Draw a hand of 5 cards.
