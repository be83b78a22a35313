printkit: 1
title: Seadog Tuxedo
description: >-
  Pirate penguins raid the Summer Isles for Dawnwine, in a ship made of ice. The ship is a real ice cube, and it is
  melting on your table. There is no character sheet, on purpose: it would only get wet.
credits:
  designer: Jonathan Walton
  source: the Son of Iron Game Chef forum thread
  notes: >-
    The game is retold here in new words, with a soft drink for Dawnwine. The printkit project added the drawings, the
    cast’s quotes, the Decent catchphrase, the names of three of the cast’s Idioms, two of their Dawnwine
    powers, four of the islands and every island’s hook, the lists of Idioms and episodes, the example and whatever
    is marked *Ruling*.
players: {min: 2, default: 4, max: 8}
bring:
  - A game master (GM), besides the players
  - A table that can get wet, a towel and plenty of ice cubes
  - Four six-sided dice and a pen
  - A small glass each, and fiery ginger ale or root beer for Dawnwine
  - A pirate hat, an eyepatch or a baseball cap each
  - Clear tape or sandwich bags, to keep the islands and the ruler dry
components: [rules, reference, modes, cast, islands, ruler]

theme:
  fonts: {body: Fira Sans, display: Bangers, label: Fira Sans}
  colors:
    ink: "#14213d"
    paper: white
    accent: "#0b68b3"
    dark: "#0d4c8f"
    ice: "#bfe9fa"
    sun: "#ffd23f"
    lava: "#cf2f22"
    pink: "#ffc9dc"
    palm: "#c4ecb4"
    sand: "#fff1c2"
  styles:
    body: {size: 9.5pt, leading: 1.32}
    title: {bold: false, size: 34pt, tracking: 3%}
    heading: {bold: false, size: 18pt, tracking: 3%}
    subtitle: {size: 10pt}
    subheading: {size: 10pt}
    shout: {font: display, bold: false, italic: false, tracking: 4%, leading: 1}
  icons:
    emblem: penguin
    ruling: {icon: anchor, color: accent}
  pattern: ripples
