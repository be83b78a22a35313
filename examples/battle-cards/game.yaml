title: Four Banners
description: Ember, Tide, Grove and Dusk contend for one valley, and the free companies fight for whoever pays.
players: {min: 2, max: 2}
theme:
  fonts: {display: Cinzel}
  colors:
    ink: "#1c1a20"
    paper: "#faf4e6"
    accent: "#7d2a1c"
    dark: "#1d1830"
    gold: "#e8c273"
  icons:
    emblem: crossed-swords
    ember: {icon: flame, color: "#b8401c"}
    tide: {icon: drop, color: "#17679b"}
    grove: {icon: oak-leaf, color: "#35752f"}
    dusk: {icon: moon, color: "#5b3490"}
    free: polar-star
    attack: sword
    health: {icon: heart, color: "#b3261e"}
  pattern: scales
components: [cards, glossary]
