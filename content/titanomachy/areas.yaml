# The map and the community cards both read this. `position` is the area's place on the map: across, then down.
title: Areas
origin: printkit
count: 6
fields:
  name: {type: text, unique: true}
  icon: icon
  adjoins: {type: list, of: {type: ref, to: areas, mutual: true}, min: 1, label: neighbours}
  position: text
rows:
  - {name: Cities, icon: ancient-columns, adjoins: [Plains, Mountains, Coast], position: 16% 76%}
  - {name: Plains, icon: wheat, adjoins: [Cities, Forest, Coast], position: 50% 60%}
  - {name: Forest, icon: forest, adjoins: [Plains, Mountains, Borders], position: 50% 30%}
  - {name: Mountains, icon: mountains, adjoins: [Cities, Forest, Borders], position: 16% 17%}
  - {name: Coast, icon: wave-crest, adjoins: [Cities, Plains, Borders], position: 84% 76%}
  - {name: Borders, icon: watchtower, adjoins: [Forest, Mountains, Coast], position: 84% 17%}
