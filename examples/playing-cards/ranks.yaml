# A pip is [column, row]. Columns are -1, 0 and 1; rows run from -6 at the top to 6 at the bottom.
fields:
  name: text
  index: {type: text, unique: true}
  pips: {type: list, of: {type: list, of: int, length: 2}, optional: true}
rules:
  - each: row.pips | length == number
    where: row.pips
    message: The {{ row.name }} needs {{ number }} pips.
rows:
  - {name: Ace, index: A, pips: [[0, 0]]}
  - {name: Two, index: 2, pips: [[0, -6], [0, 6]]}
  - {name: Three, index: 3, pips: [[0, -6], [0, 0], [0, 6]]}
  - {name: Four, index: 4, pips: [[-1, -6], [1, -6], [-1, 6], [1, 6]]}
  - {name: Five, index: 5, pips: [[-1, -6], [1, -6], [0, 0], [-1, 6], [1, 6]]}
  - {name: Six, index: 6, pips: [[-1, -6], [1, -6], [-1, 0], [1, 0], [-1, 6], [1, 6]]}
  - {name: Seven, index: 7, pips: [[-1, -6], [1, -6], [0, -3], [-1, 0], [1, 0], [-1, 6], [1, 6]]}
  - {name: Eight, index: 8, pips: [[-1, -6], [1, -6], [0, -3], [-1, 0], [1, 0], [0, 3], [-1, 6], [1, 6]]}
  - {name: Nine, index: 9, pips: [[-1, -6], [1, -6], [-1, -2], [1, -2], [0, 0], [-1, 2], [1, 2], [-1, 6], [1, 6]]}
  - {name: Ten, index: 10, pips: [[-1, -6], [1, -6], [0, -4], [-1, -2], [1, -2], [-1, 2], [1, 2], [0, 4], [-1, 6], [1, 6]]}
  - {name: Jack, index: J}
  - {name: Queen, index: Q}
  - {name: King, index: K}
