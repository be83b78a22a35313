title: Deity Sheet
copies: players
max_pages: 1
sections:
  - write: [Name, Symbol, Titles]
