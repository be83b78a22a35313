# How two signs regard each other. The modifiers are the designer's; starting_trust, in game.yaml, is printkit's.
title: Starting Trust
count: 3
fields:
  name: {type: choice, of: [Ally, Neither, Enemy], unique: true}
  modifier: int
  trust: {type: int, compute: "max(0, starting_trust + row.modifier)"}
rows:
  - {name: Ally, modifier: +1}
  - {name: Neither, modifier: 0, origin: printkit}
  - {name: Enemy, modifier: -2}
