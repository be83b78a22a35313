# Give a card a name, type, magics, problem, offense or defense, and they print in place of its blanks.
title: Locations
template: location
origin: printkit   # the Values, points and prompts
fields:
  value: {type: int, min: 1}
  points: {type: int, min: 0}
  prompt: {type: text, optional: true}
  name: {type: text, optional: true}
  type: {type: text, optional: true}
  magics: {type: list, of: {type: ref, to: disciplines}, optional: true}
  problem: {type: text, optional: true}
  offense: {type: int, min: 0, optional: true}
  defense: {type: int, min: 0, optional: true}
rules:
  - count: {min: 10}
    message: Add as many Locations as you like. If you mean to play with fewer, lower this minimum.
  - name: split
    where: card.offense is defined or card.defense is defined
    sum: [offense, defense]
    equals: card.points
    message: A Location's points are split between its Offense and Defense.
cards:
  - {value: 1, points: 4, prompt: Everyone passes through; nobody stays.}
  - {value: 1, points: 5, prompt: You hid here once.}
  - {value: 1, points: 6, prompt: The maps have it wrong.}
  - {value: 2, points: 6, prompt: One of the mages calls it home.}
  - {value: 2, points: 7, prompt: "Rich last year, and hungry now."}
  - {value: 2, points: 8, prompt: Why are the lamps lit at noon?}
  - {value: 2, points: 9, prompt: Travellers go the long way round.}
  - {value: 3, points: 9, prompt: Mages are made here.}
  - {value: 3, points: 10, prompt: Whoever holds it holds the land.}
  - {value: 3, points: 12, prompt: Where the first shadow got away.}
