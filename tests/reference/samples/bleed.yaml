# What runs on past the trim: in a picture, and in both kinds of PDF for a press.
builds:
  picture: {component: edges, options: {target: game/targets/bled.yaml}, file: "*.png"}
  press: {component: edges, options: {target: shop, paper: a4}, file: edges*.pdf}
  flattened: {component: faded, options: {target: drivethrucards}, file: faded*.pdf, pages: [2]}
  trimmed-token: {component: coin, options: {target: png, dpi: 576}, file: "*.png"}
  finished: {component: finished, options: {target: game/targets/bled.yaml}, file: "*.png"}
files:
  finished.yaml: {size: 36x18mm, template: finished, cards: [A]}
  templates/finished.yaml:
    front:
      stack:
        - {image: art/flag.png, bleed: add}
        - {text: A credit line, size: 4pt, at: 50% 50%, background: white, waive: {small: it is a credit}}
  targets/bled.yaml: {layout: pictures, bleed: 3mm, dpi: 576}
  edges.yaml:
    size: 24x30mm
    cards: [{name: A, template: band}, {name: B, template: frame}, {name: C, template: art}, {name: D, template: faded}]
  faded.yaml: {size: 24x30mm, template: faded, cards: [D]}
  coin.yaml: {size: 24mm, shape: hexagon, template: faded, tokens: [A]}
  templates/band.yaml:
    drawn_for: 48x60mm
    front:
      stack:
        - {height: 12mm, anchor: top, background: {fade: [crimson, gold], angle: 90}}
        - {shape: triangle, width: 24mm, height: 16mm, anchor: bottom, background: teal}
        - {path: M0 0 L10 5 L0 10 Z, view: [10, 10], size: 12mm, anchor: left, background: navy}
        - {column: [{space: 18mm}, {rule: 2pt}]}
  templates/frame.yaml:
    front: {background: wheat, border: 2mm navy, radius: 3mm, stack: [{icon: heart, size: 6mm}]}
  templates/art.yaml:
    front:
      column: [{height: 10mm, image: art/flag.png}, {height: fill, pattern: diamonds}]
  templates/faded.yaml:
    front:
      background: wheat
      stack:
        - {size: 14mm, at: 40% 40%, background: crimson}
        - {size: 14mm, at: 60% 60%, shape: circle, background: steelblue, opacity: 50%}
        - {text: Black, color: black, at: 50% 50%}
