# Give a card a name, description or abilities, and they print in place of its blanks.
title: Items
template: item
origin: printkit   # the Values and prompts
fields:
  value: {type: int, min: 1, max: 3}
  prompt: {type: text, optional: true}
  name: {type: text, optional: true}
  description: {type: text, optional: true}
  abilities: {type: list, of: text, optional: true}
rules:
  - count: {min: 5}
    message: Add as many Items as you like. If you mean to play with fewer, lower this minimum.
  - name: abilities
    each: card.value >= card.abilities | length
    message: an Item of Value {{ card.value }} has room for {{ card.value }}, not {{ card.abilities | length }} abilities.
cards:
  - {value: 1, prompt: Anyone else would throw it away.}
  - {value: 1, prompt: "A gift, returned unopened."}
  - {value: 2, prompt: Who was it buried with?}
  - {value: 2, prompt: It casts two shadows.}
  - {value: 3, prompt: A war was fought to keep it lost.}
