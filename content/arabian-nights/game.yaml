printkit: 1
title: Arabian Nights ON ICE
description: >-
  The Family Spectacular! Scheherazade has until Dawn to keep the Sultan entertained, and tonight her tales are told on
  skates. Play their heroes, pile trouble upon trouble, and always stop at a cliffhanger. No gamemaster is needed.
credits:
  designer: Walt Freitag
  source: the Son of Iron Game Chef forum thread
  notes: >-
    The rules, the Themes and the Basis cards are the designer’s, retold in new words. He names two Conflicts, an
    Enemy and an Ensorcelled, with their Bonuses. Their Adversity, all the other Conflicts, the Serendib cards, the
    staging cues, the example, the Theme symbols, the mats and the rulings in the booklet are printkit’s own.
players: {min: 3, default: 4, max: 8}
bring:
  - A six-sided die for each player
  - A clock or timer
  - Pencils

theme:
  fonts: {body: Alegreya, display: Amiri, label: Alegreya}
  colors:
    ink: "#171d38"
    paper: "#f1f7fc"
    accent: "#1a3578"   # lapis
    dark: "#152c6b"
    gold: "#dfb24c"
    bronze: "#855c0c"   # gold that can be read on a pale ground
    ice: "#d5e7f6"
    lagoon: "#0b5560"   # the Island
    tint: "#e8f1fa"
  styles:
    title: {font: display, color: accent}
    heading: {font: display, size: 15pt}
    label: {size: 7.5pt, tracking: 10%}
  icons:
    emblem: ice-skate
    serendib: palm-tree
    jumps: {icon: art/jumps.svg, color: current}
    footwork: {icon: art/footwork.svg, color: current}
    spins: {icon: art/spins.svg, color: current}
    synchronization: {icon: art/synchronization.svg, color: current}
    spirals: {icon: art/spirals.svg, color: current}
    lifts: {icon: art/lifts.svg, color: current}
  pattern: stars

components: [rules, reference, character-sheet, themes, basis, conflicts, serendib, mats, tokens]

rules:
  - name: bonuses-are-spread
    in: [themes]
    each: 2 * card.bonuses >= themes | map(attribute='bonuses') | max
    message: >-
      only {{ card.bonuses }} Bonuses name this Theme, which is under half of the
      {{ themes | map(attribute='bonuses') | max }} that name {{ themes | max(attribute='bonuses') }}.
  - name: lead-ins-are-hidden
    in: [conflicts, serendib]
    where: card in conflicts or card.lead_in
    same_back: true
    message: The cards that lead to the Island are shuffled in with the Conflicts.
  - name: no-conflict-twice
    in: [conflicts, serendib]
    unique: name
