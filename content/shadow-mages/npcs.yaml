# Give a card a name, description, affinity or secret, and they print in place of its blanks.
title: NPCs
template: npc
origin: printkit   # the Values, stats and prompts
fields:
  value: {type: int, min: 1}
  offense: {type: int, min: 0}
  defense: {type: int, min: 0}
  prompt: {type: text, optional: true}
  name: {type: text, optional: true}
  description: {type: text, optional: true}
  affinity: {type: ref, to: disciplines, optional: true}
  secret: {type: text, optional: true}
rules:
  - count: {min: 10}
    message: Add as many NPCs as you like. If you mean to play with fewer, lower this minimum.
cards:
  - {value: 1, offense: 1, defense: 5, prompt: "Saw it happen, and will not say."}
  - {value: 1, offense: 2, defense: 4, prompt: Wants to be your apprentice.}
  - {value: 1, offense: 3, defense: 3, prompt: "Not human, and not sorry."}
  - {value: 1, offense: 4, defense: 2, prompt: Spoiling for a fight with any mage.}
  - {value: 2, offense: 2, defense: 7, prompt: Still sets a place for you at supper.}
  - {value: 2, offense: 4, defense: 5, prompt: Has done well out of the trouble.}
  - {value: 2, offense: 5, defense: 4, prompt: What did your shadow promise them?}
  - {value: 2, offense: 6, defense: 3, prompt: Paid to bring one of you in.}
  - {value: 3, offense: 4, defense: 8, prompt: Taught you everything but one thing.}
  - {value: 3, offense: 7, defense: 5, prompt: "Rules here, and blames you."}
