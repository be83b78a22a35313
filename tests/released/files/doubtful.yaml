cards:
  - {name: Fox, count: 2}
