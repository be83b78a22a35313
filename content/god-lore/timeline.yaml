title: Timeline of the Gods
template: timeline
copies: players + 1
max_pages: 1
sections:
  - text: Lay spent counters and played cards on the current Round. As each Round begins, take back whatever lies on it.
