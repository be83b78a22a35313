title: Counters
template: counter
size: 28mm
shape: circle   # or hexagon, or rectangle
tokens:
  - {name: Burning, type: Lose 1 life, icon: flame, copies: 4}
  - {name: Crowns, text: "5", color: "#d9a521", copies: 6}
  - {name: Shielded, icon: checked-shield, color: "#24557a", copies: 4}
