# The sample tasks are printkit's; the names and numbers are the designer's.
title: Difficulty Targets
fields:
  name: {type: text, unique: true, label: Difficulty}
  sixes: {type: int, min: 0, unique: true}
  cost: {type: int, compute: 2 * row.sixes}
  task: {type: text, label: Such as}
rows:
  - {name: Easy, sixes: 0, task: Fill a dry well}
  - {name: Challenging, sixes: 1, task: Turn a river aside}
  - {name: Herculean, sixes: 2, task: Raise a mountain}
  - {name: Titanic, sixes: 3, task: Sink a continent}
  - {name: Mythic, sixes: 4, task: Kindle a new sun}
