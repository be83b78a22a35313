title: Survivor Profile
template: profile
copies: players
max_pages: 1
sections:
  - heading: Who you are
    write: [Name, Aliases, Trade]
