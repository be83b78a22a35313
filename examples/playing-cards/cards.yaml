title: Poker Deck
template: playing-card
count: 54
tuck_box: {template: box}
generate:
  suit: suits
  rank: ranks
fields:
  joker: {type: choice, of: [Red, Black], optional: true}
  name: {compute: "{{ card.joker ~ ' Joker' if card.joker else card.rank.name ~ ' of ' ~ card.suit.name }}"}
rules:
  - same_back: true
cards:
  - joker: Red
  - joker: Black
