title: Reference
subtitle: Roll one die for each point, and add them up. No resource goes above 6.
copies: players
max_pages: 1
sections:
  - use: action-table
