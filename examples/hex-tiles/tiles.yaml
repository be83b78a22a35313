title: Terrain Tiles
size: 44mm
shape: hexagon
template: tile
back: {template: tile}  # for the Harbour too
count: 37
generate:
  terrain: terrains
  points: range(1, 4)
fields:
  name: {compute: "{{ card.terrain or 'Harbour' }} {{ card.points or '' }}"}
rules:
  - same_back: true
tokens:
  - {points: 1, copies: 3}
  - {points: 2, copies: 2}
  - {template: harbour}
