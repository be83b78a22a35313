printkit: 1
title: The Mountain Witch
description: >-
  Hired strangers climb Mount Fuji to kill the Witch who rules its summit. None of them can survive alone, and every
  one of them has a reason to betray the rest. A role-playing game of trust and fate, with one game master (GM).
credits:
  designer: timfire
  source: the Son of Iron Game Chef forum thread
  notes: >-
    The game is timfire's, retold here in new words. These parts are printkit's own: the Trust that ronin start with,
    the notes headed *Ruling*, the examples, the *Test of Trust* on each minion, the cards for the GM, the choice of kanji, and the drawings
    of the mountain and of five minions.

# Not counting the GM. The game is made for 3 to 6; when players outnumber the Fates, each Fate is printed twice.
players: {min: 3, default: 5, max: 12}
settings:
  starting_trust: {type: int, min: 0, max: 4, default: 2}  # origin: printkit
bring:
  - A six-sided die each, and one for the GM. Duels go best with six in all.
  - Pencils and an eraser.

components: [fates, zodiacs, minions, gm-cards, character-sheet, reference, rules]

theme:
  fonts: {body: Alegreya, display: Kaisei Decol, label: Alegreya, brush: Kouzan Brush}
  colors:
    ink: "#191c28"
    paper: "#f8f5ee"
    accent: "#a31e1b"
    dark: ink
    snow: "#fdfcf9"
    frost: "#dfe4ea"
    slate: "#4a5269"
    muted: slate
    tint: "#eef0f3"
  styles:
    title: {font: display, bold: true}
    heading: {font: display, size: 13pt}
    label: {size: 7.5pt, tracking: 11%}
    kanji: {font: brush, bold: false, italic: false, leading: 1, align: center, wrap: false}
  icons:
    emblem: {icon: art/crest.svg, color: current}
    yuki-onna: {icon: art/yuki-onna.svg, color: current}
    tengu: {icon: art/tengu.svg, color: current}
    doll: {icon: art/doll.svg, color: current}
    nioo: {icon: art/nioo.svg, color: current}
    oni: {icon: art/oni.svg, color: current}
  pattern: waves
