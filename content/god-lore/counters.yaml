title: Counters
size: 18mm
shape: square
template: counter
# Each player has 10 of each Influence and 8 Ambrosia. So has the Chronicler, who also takes all the fives.
count: 48 * (players + 1) + 26
fields:
  name: text
  value: {type: int, min: 1, default: 1}
  icon: {type: icon, compute: card.name | lower}
  color: {type: color, compute: card.name | lower}
tokens:
  - {name: Dawn, copies: 10 * (players + 1)}
  - {name: Ice, copies: 10 * (players + 1)}
  - {name: Island, copies: 10 * (players + 1)}
  - {name: Breath, copies: 10 * (players + 1)}
  - {name: Ambrosia, copies: 8 * (players + 1)}
  - {name: Dawn, value: 5, copies: 6}
  - {name: Ice, value: 5, copies: 6}
  - {name: Island, value: 5, copies: 6}
  - {name: Breath, value: 5, copies: 6}
  - {name: Ambrosia, value: 5, copies: 2}
