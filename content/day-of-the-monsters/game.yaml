printkit: 1
title: Dawn of the Day of the Monsters
description: >-
  Overnight, a giant monster and a nuclear strike made an island of Creeper Creek, Texas. Now the sun is up and the
  neighbours are hungry. A survival game played in real time, with a game master and no dice.
credits:
  designer: Crackerjacker
  source: the Son of Iron Game Chef forum thread
  notes: >-
    The taglines on the cards, the tick boxes and their grouping on the machine guns, the range of players, the example of play and the marked rulings in the
    rules are printkit's.
players: {min: 2, default: 4, max: 8}   # besides the game master
bring:
  - A game master, who alone reads the reference sheet and the second half of the rules
  - Pencils and an eraser

theme:
  fonts: {body: Fira Sans, display: Creepster, label: Fira Sans}
  colors:
    ink: "#171a14"
    paper: "#fbfaef"
    accent: "#356b0e"
    dark: "#171a14"
    toxic: "#9fdc1f"
    hazard: "#ffd21f"
    tint: toxic 18%
  pattern: stripes
  styles:
    body: {size: 9.5pt, leading: 1.3}
    title: {bold: false, tracking: 2%}
    heading: {bold: false, size: 17pt, tracking: 3%}
    subheading: {size: 10pt}
    tagline: {size: 8pt, bold: true, italic: true, leading: 1.15}
  icons:
    emblem: dinosaur-rex
    ruling: {icon: radioactive, color: accent}

components: [rules, reference, profile-sheet, guns, enemies]
