title: Farshore
description: Chart an island tile by tile, and settle its best land before your rivals do.
players: {min: 2, default: 4, max: 4}
bring: [Glue or tape for the board]
theme:
  fonts: {display: Cinzel}
  colors:
    ink: "#2b2620"
    paper: "#fbf3df"
    accent: "#1d5a73"
    dark: "#143f56"
    gold: "#e3b85c"
    sand: "#efdcae"
  icons: {emblem: sailboat}
  pattern: ripples
components: [tiles, settlements, markers, score-track, board]
