title: Reference
subtitle: For the game master’s eyes only
max_pages: 1
sections:
  - {heading: The day gets worse, icon: stopwatch, use: timeline, with: {of: escalation, across: true}}
