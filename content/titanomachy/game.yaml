printkit: 1
title: Titanomachy
description: >-
  You are a new god in an old land, and its story of creation leaves you out. Win over its people, retell its myths
  until they are about you, and face the old pantheon in the Last Battle. About an hour, for ages 16 and up.
credits:
  designer: Pallando
  source: the January 2009 TRO Challenge
  notes: >-
    **Pallando asks that nobody charge money for this game or claim it as their own work.** The rules are retold
    here in new words. These parts are printkit's, not the designer's: the communities' names and starting levels,
    which areas adjoin, the old gods' titles and tales, all but four of the attributes, who
    holds each attribute, the objectives, the creation myth, and everything marked as a ruling.
players: {min: 3, default: 4, max: 6}
settings:
  starting_resources: 7   # of each community; printkit's ruling
bring:
  - 6 six-sided dice
  - Pencils and scrap paper
  - Something to toast with, soft or strong

theme:
  fonts: {body: Alegreya, display: Cinzel, label: Alegreya}
  colors:
    ink: "#1e1612"
    paper: "#f7ecd4"
    clay: "#d2733a"
    accent: "#9a3d14"
    dark: ink
    wash: "#ecc49c"
    tint: "#f7ecd4"
  styles:
    body: {size: 10.5pt}
    label: {size: 8pt, tracking: 8%}
  icons:
    emblem: amphora
    faith: greek-temple
    force: spartan-helmet
    finance: two-coins
    ruling: scales
    throne: stone-throne
  pattern: frieze

components: [rules, reference, map, deity-sheet, communities, deities, attributes, throne, objectives, counters]

rules:
  - name: enough-counters
    in: counters
    each: communities | total(card.name | lower) <= card.copies
    message: >-
      the communities start with {{ communities | total(card.name | lower) }} {{ card.name | lower }} between them,
      but there are only {{ card.copies }} counters of that kind.
  - name: enough-objectives
    check: objectives | total >= 3 * game.max_players
    message: there must be three objectives for each player at a full table.
