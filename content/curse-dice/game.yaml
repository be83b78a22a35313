printkit: 1
title: Curse Dice
description: >-
  A fragment of a larger game: its rule for curses and magical damage, on one card for each player. It is not a
  whole game, so bring one of your own that rolls a d10.
credits:
  designer: talysman
  source: the Son of Iron Game Chef forum thread
  notes: The wording, the layout and the suggestions under “Left unsaid” are printkit's.
players: {min: 2, default: 4, max: 8}
bring:
  - A game that rolls a d10, and its dice
  - A pencil and an eraser

theme:
  fonts: {body: Alegreya, display: IM Fell English SC, label: IM Fell English SC}
  colors:
    ink: "#172322"
    paper: "#f6f2e4"
    accent: "#1c5550"
    dark: "#10292a"
    moon: "#e9d98b"
  styles:
    title: {bold: false}
    heading: {bold: false}
    label: {bold: false, case: typed, size: 9pt, tracking: 3%}
  icons:
    emblem: wolf-howl
  pattern: thorns

components: [reference]
