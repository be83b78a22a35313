printkit: 1
title: Shadow Mages
description: >-
  Your shadow has torn loose with half your magic, and it is doing harm in your name. Write the world onto the cards,
  set hard scenes for each other, and hunt the shadows down. A story game with no game master.
credits:
  designer: Firestorm Ink
  source: Game Chef 2012, on the Firestorm Ink blog
  notes: >-
    The entry is untitled: the title *Shadow Mages* is printkit's. So are the Shadows, the levels, Values, stats
    and prompts printed on the cards, the range of players, the notes on the disciplines, and the examples and marked
    rulings in the rules.
players: {min: 2, default: 4, max: 5}
bring:
  - A pencil for each player, and an eraser
  - A pawn for each mage, and a coin for the Value track

settings:
  ratings: [3, 2, 1]   # of a mage's disciplines, highest first
  points: 4            # to share between a mage's Offense and Defense
  amends_bonus: 2      # this and the next are printkit's ruling
  ally_bonus: 3

theme:
  fonts: {body: Alegreya, display: IM Fell English SC, label: Alegreya}
  colors:
    ink: "#24212b"
    paper: "#fcfaf5"
    accent: "#4b2f7a"
    dark: "#2a2140"
    charcoal: "#24212b"
    dusk: "#6d55a0"
    amber: "#f0ab3c"
    glow: amber 22%
    ember: "#96560a"
  pattern: crescents
  styles:
    title: {bold: false, size: 30pt}
    heading: {bold: false, size: 15pt}
    label: {size: 7pt, tracking: 8%}
    figure: {font: body, bold: true, size: 14pt, leading: 1, align: center}
    prompt: {size: 8.5pt, italic: true, color: ink 80%, leading: 1.1}
  icons:
    emblem: lantern-flame
    ruling: {icon: quill-ink, color: ember}
    offense: broadsword
    defense: shield
    value: {icon: diamonds, color: ember}

components: [rules, reference, characters, spells, locations, npcs, items, shadows, conditions]

rules:
  - name: one-back
    in: [spells, locations, npcs, items, shadows]
    same_back: true
    message: They are shuffled into one draw pile.
  - name: one-size
    check: "[spells.size, locations.size, npcs.size, items.size, shadows.size] | unique | length == 1"
    message: Spells, Locations, NPCs, Items and Shadows are shuffled together, so they must be one size.
  - name: within-reach
    in: [shadows]
    each: card.needs <= (locations + npcs + items) | total('value')
    message: >-
      it needs {{ card.needs }} Value on the table, but all the Locations, NPCs and Items come to
      {{ (locations + npcs + items) | total('value') }}.
