title: Deity Sheet
template: name-tent
copies: players
max_pages: 1
sections:
  - text: Write large on both halves, fold along the dashes, and stand it where mortals can see it.
