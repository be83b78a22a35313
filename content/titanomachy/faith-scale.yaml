title: The faith scale
count: 7
fields:
  faith: {type: int, min: 0, max: 6, unique: true}
  meaning: text
rows:
  - {faith: 0, meaning: Militant atheists}
  - {faith: 1, meaning: Agnostics}
  - {faith: 2, meaning: Feast-day believers}
  - {faith: 3, meaning: Committed laity}
  - {faith: 4, meaning: Devout as monks}
  - {faith: 5, meaning: Ready to die for you}
  - {faith: 6, meaning: Saints and heroes}
