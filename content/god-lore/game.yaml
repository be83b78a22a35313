printkit: 1
title: God Lore
description: >-
  *The Chronicles of the Immortals.* Play newborn gods with very small jobs, who shape the world through its
  Influences and climb from Demigod to Singular. One more person, the Chronicler, tells the tale.
credits:
  designer: Asrogoth
  source: the Son of Iron Game Chef forum thread
  notes: >-
    The wording and layout are printkit's. So are the notes headed “Settled here”, the sample tasks for each
    Difficulty, and the first scenario's leads and foes.
players: {min: 2, default: 4, max: 8}
bring:
  - Ten six-sided dice, or as many as you can find
  - A pencil for each player
  - A coin for each Timeline, to mark the Round
  - Something to sip as Ambrosia; water or juice is fine

settings:
  starting_points: {type: int, min: 4, default: 13}
  starting_limit: {type: int, min: 1, default: 10}
  starting_ambrosia: {type: int, min: 0, max: 8, default: 6}
  rating_limit: {type: int, min: 1, max: 6, default: 4}

theme:
  fonts: {body: Alegreya, display: Cinzel, label: Cinzel}
  colors:
    ink: "#26211c"
    paper: "#f8f6f1"
    accent: "#7d5520"
    dark: "#33281d"
    bronze: "#c39a55"
    vein: "#d9d5cc"
    tint: "#f3eee3"
    dawn: "#b02e24"
    ice: "#24659b"
    island: "#6b4527"
    breath: "#f0bf35"
    ambrosia: "#f3e6c4"
  styles:
    title: {tracking: 4%}
    heading: {size: 12.5pt, tracking: 3%}
    label: {size: 7.5pt, tracking: 6%}
    figure: {font: display, bold: true, leading: 1, align: center}
  icons:
    emblem: greek-temple
    dawn: sunrise
    ice: snowflake-2
    island: island
    breath: whirlwind
    ambrosia: amphora
  pattern: leaves

components: [rules, reference, character-sheet, timeline, influences, immortals, counters]
