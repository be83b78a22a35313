rows:
  - {name: Docks, wealth: 1}
  - {name: Old Town, wealth: 3}
