printkit: 1
title: At the Dawn
description: >-
  The Light of the Two Trees is stolen, and the first morning cannot come. You are the immortal elves who crossed the
  ice to win it back. Nobody doubts that you can. The dice ask whether you will.
credits:
  designer: greyorm
  source: the Son of Iron Game Chef forum thread
  notes: >-
    At the Dawn and DawnFire are greyorm’s, retold here in new words. The printkit project added the four ready-made
    elves, the enemies’ tactics and the numbers of all but one, the Temptations other than Fear and Pain, the
    trials on the Virtue cards, the equipment list, the worked example, the questions on the DawnFire handout and
    whatever is marked *Ruling*.
players: {min: 2, default: 4, max: 8}
bring:
  - A game master (GM), besides the players
  - A ten-sided die and a pencil each
settings:
  quality_points: 10
  virtue_points: 15
  threshold_per_die: 4
components: [rules, reference, character-sheet, elves, virtues, enemies, items, dawnfire]

theme:
  fonts: {body: Alegreya, display: Cinzel, label: Alegreya}
  colors:
    ink: "#17231f"
    paper: "#f7f9f6"
    accent: "#2f6b3f"
    dark: "#10302b"
    silver: "#cfd9dd"
    leaf: "#8fc27a"
    gold: "#e6c66e"
    iron: "#1c2129"
    ember: "#93321f"
  styles:
    label: {size: 7.5pt, tracking: 10%}
    heading: {size: 12.5pt}
  icons:
    emblem: holy-oak
    ruling: {icon: linden-leaf, color: accent}
  pattern: starlight
