# What is added to each die. Printed in both the rules and the reference.
title: Rolls
fields:
  roll: [conflict, basis, ending]
  name: text
  adds: {type: list, of: text}
rows:
  - {roll: conflict, name: First, adds: [Theme, Bonus, tokens, depth]}
  - {roll: conflict, name: Second, adds: [Adversity, depth]}
  - {roll: basis, name: First, adds: [Theme, Bonus]}
  - {roll: basis, name: Second, adds: [Adversity 4]}
  - {roll: ending, name: First, adds: [Theme, tokens]}
  - {roll: ending, name: Second, adds: [Adversity 4, 4 more]}
