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
  - {name: Cities, icon: ancient-columns, adjoins: [Plains, Mountains, Coast], position: 15% 85%}
  - {name: Plains, icon: wheat, adjoins: [Cities, Forest, Coast], position: 50% 66%}
  - {name: Forest, icon: forest, adjoins: [Plains, Mountains, Borders], position: 50% 34%}
  - {name: Mountains, icon: mountains, adjoins: [Cities, Forest, Borders], position: 15% 15%}
  - {name: Coast, icon: wave-crest, adjoins: [Cities, Plains, Borders], position: 85% 85%}
  - {name: Borders, icon: watchtower, adjoins: [Forest, Mountains, Coast], position: 85% 15%}
