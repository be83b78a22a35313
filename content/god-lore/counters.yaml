title: Counters
size: 18mm
shape: square
template: counter
# Each player has 10 of each Influence and 8 Ambrosia. So has the Chronicler, who also takes all the fives.
count: 48 * (players + 1) + 26
fields:
  influence: {type: ref, to: influences, optional: true}   # with none, it is a vial of Ambrosia
  name: {type: text, compute: "card.influence.name if card.influence else 'Ambrosia'"}
  value: {type: int, min: 1, default: 1}
  icon: {type: icon, compute: "card.influence.icon if card.influence else 'ambrosia'"}
  color: {type: color, compute: "card.influence.color if card.influence else 'ambrosia'"}
tokens:
  - {influence: Dawn, copies: 10 * (players + 1)}
  - {influence: Ice, copies: 10 * (players + 1)}
  - {influence: Island, copies: 10 * (players + 1)}
  - {influence: Breath, copies: 10 * (players + 1)}
  - {copies: 8 * (players + 1)}
  - {influence: Dawn, value: 5, copies: 6}
  - {influence: Ice, value: 5, copies: 6}
  - {influence: Island, value: 5, copies: 6}
  - {influence: Breath, value: 5, copies: 6}
  - {value: 5, copies: 2}
