# Every built-in pattern, and the ways of laying one.
boxes:
  arches: {stack: [{pattern: arches, margin: 3mm}]}
  bricks: {stack: [{pattern: bricks, margin: 3mm}]}
  diamonds: {stack: [{pattern: diamonds, margin: 3mm}]}
  dots: {stack: [{pattern: dots, margin: 3mm}]}
  grass: {stack: [{pattern: grass, margin: 3mm}]}
  grid: {stack: [{pattern: grid, margin: 3mm}]}
  hemp-leaf: {stack: [{pattern: hemp-leaf, margin: 3mm}]}
  hexagons: {stack: [{pattern: hexagons, margin: 3mm}]}
  leaves: {stack: [{pattern: leaves, margin: 3mm}]}
  meander: {stack: [{pattern: meander, margin: 3mm}]}
  ripples: {stack: [{pattern: ripples, margin: 3mm}]}
  scales: {stack: [{pattern: scales, margin: 3mm}]}
  snow: {stack: [{pattern: snow, margin: 3mm}]}
  starlight: {stack: [{pattern: starlight, margin: 3mm}]}
  stars: {stack: [{pattern: stars, margin: 3mm}]}
  stripes: {stack: [{pattern: stripes, margin: 3mm}]}
  waves: {stack: [{pattern: waves, margin: 3mm}]}
  weave: {stack: [{pattern: weave, margin: 3mm}]}
  size-and-color: {background: navy, stack: [{pattern: scales, size: 5mm, color: gold, opacity: 60%}]}
  band: {stack: [{pattern: meander, size: fit, height: 6mm, anchor: top, color: crimson}]}
  in-a-shape: {stack: [{pattern: stripes, width: 20mm, height: 20mm, shape: circle, border: 1pt}]}
  of-a-box: {stack: [{margin: 3mm, pattern: {width: 7mm, height: 5mm, stack: [{shape: triangle, size: 4mm, background: teal}]}}]}
  own: {stack: [{pattern: zigzags, margin: 3mm, color: "#a31f1c80"}]}
files:
  templates/patterns/zigzags.yaml:
    tile: {width: 8mm, height: 4mm, stack: [{path: M0 3 L4 1 L8 3, view: [8, 4], border: 1pt}]}
