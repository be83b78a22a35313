title: Character sheet
copies: players
max_pages: 1
sections:
  - use: character
