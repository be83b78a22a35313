# The game as a whole. Every other YAML file in this folder is one thing to print.
# Anything after a # is a note to yourself, as this is.
title: Starter
description: A small card game of relics and risks, to change into your own.
players: {min: 2, default: 3, max: 5}
bring: [A pencil]

# What to print, in this order. Each is the name of a file here.
components: [cards, score-sheet]

theme:
  # "printkit fonts" lists the fonts that you can name.
  fonts: {display: Cinzel, body: Alegreya}
  # Templates call colours by these names. A colour code needs its quotes.
  colors:
    accent: "#1f5f6b"
    dark: "#16303a"
    paper: "#fbf7ee"
    gold: "#e5b755"
    danger: "#8f2d24"
  # "printkit templates" lists the patterns, and "printkit icons WORD" finds icons.
  pattern: scales
  icons: {emblem: compass}
