# The printer's marks, and what else a target adds. Small paper keeps the pictures small.
builds:
  crop-marks-and-backs: {component: cards, options: {paper: 90x100mm}}
  short-flip-and-offset: {component: cards, options: {paper: 90x100mm, flip: short, back_offset: "2,1"}, pages: [2]}
  fold: {component: cards, options: {target: fold, paper: 90x100mm}, pages: [1]}
  round-cuts: {component: coins, options: {paper: 90x100mm}}
  hexagon-cuts: {component: hexes, options: {paper: 3.5x3.5in}}
  tiles: {component: board, options: {paper: 90x100mm}, pages: [1, 4]}
  box-cuts-and-folds: {component: boxed-box, options: {paper: 130x130mm}}
  die: {component: boxed-box, options: {target: shop, paper: a4}, file: "*die*.pdf"}
  press-sheet: {component: cards, options: {target: shop, paper: a4, press_sheet: 90x120mm}, file: cards*.pdf, pages: [1]}
  ink-saver: {component: cards, options: {target: single, ink_saver: true}, pages: [1, 2], turn: 270}
files:
  cards.yaml: {size: 36x24mm, template: face, cards: [One, Two, Three]}
  coins.yaml: {size: 18mm, shape: circle, template: piece, tokens: [{name: A, copies: 6}]}
  hexes.yaml: {size: 18mm, shape: hexagon, template: piece, tokens: [{name: A, copies: 6}]}
  boxed.yaml: {size: 30x40mm, template: face, tuck_box: true, cards: [One]}
  board.yaml: {size: 130x110mm, template: board, sections: [Board]}
  templates/face.yaml:
    front: {background: navy, color: white, padding: 3mm, column: ["{{ card.name }}", {icon: heart, size: 6mm}]}
    back: {background: wheat, padding: 3mm, text: "{{ card.name }}"}
  templates/piece.yaml:
    front: {background: teal, color: white, align: center, valign: middle, text: "{{ card.name }}"}
  templates/board.yaml:
    page: {column: [{slot: true}]}
    body: {height: fill, background: wheat, stack: [{shape: diamond, background: teal}]}
  templates/tuck-box.yaml:
    front: {background: navy, color: white, padding: 4mm, text: Front}
    back: {background: teal, color: white, padding: 4mm, valign: bottom, text: Back}
    side: {background: wheat, stack: [{shape: triangle, size: 4mm, background: navy}]}
    end: {background: gold, stack: [{shape: triangle, size: 4mm, background: navy}]}
    flap: {stack: [{shape: rectangle, background: silver}]}
