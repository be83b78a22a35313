# Scenery names drawings in art/. Each tile deals them out in a different order.
fields:
  name: text
  light: color
  deep: color
  texture: text
  scale: number
  scenery: {type: list, of: text}
rows:
  - {name: Forest, light: "#8fbb62", deep: "#477f43", texture: leaves, scale: 1.05, scenery: [pine, pine, oak, pine, oak]}
  - {name: Meadow, light: "#d3e58f", deep: "#8fbd55", texture: grass, scale: 0.85, scenery: [sheep, sheep, oak, sheep, cottage, sheep, sheep]}
  - {name: Fields, light: "#f5d56c", deep: "#d79f32", texture: stripes, scale: 0.9, scenery: [sheaf, sheaf, windmill, sheaf, sheaf, cottage, sheaf]}
  - {name: Peaks, light: "#d5d6d2", deep: "#979c9f", texture: dots, scale: 1.2, scenery: [peak, peak, crag, peak, crag]}
  - {name: Dunes, light: "#f3d6a0", deep: "#dfa566", texture: dots, scale: 1.05, scenery: [dune, palm, dune, dune, palm]}
  - {name: Lake, light: "#6fc0d2", deep: "#2f86ad", texture: waves, scale: 0.95, scenery: [wave, boat, wave, wave, wave]}
