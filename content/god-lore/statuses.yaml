title: Status
count: 6
fields:
  name: {type: text, unique: true, label: Status}
  least: {type: int, min: 0, unique: true, label: Static Life Force}
rows:
  - {name: Demigod, least: 0}
  - {name: Eternal, least: 20}
  - {name: Sovereign, least: 27}
  - {name: Hierarch, least: 34}
  - {name: Titan, least: 41}
  - {name: Singular, least: 48}
