printkit: 1
title: Lantern Fair
description: Trade until the lamps go out.
credits: {designer: printkit, source: First edition}
players: {min: 2, default: 3, max: 4}
settings:
  mode: {type: choice, of: [short, long], default: short}
bring: [Two dice]
theme:
  fonts: {display: Cinzel}
  colors: {accent: "#7a2e1d", paper: "#faf6ec", gold: "#e5b755"}
  styles:
    heading: {size: 13pt, tracking: 2%}
  icons:
    emblem: crown
    mana: art/mana.svg
    jumps: {icon: jump-across, color: accent}
  pattern: leaves
components: [wares, stalls, coins, districts, ledger]
rules:
  - check: wares.count > players
