# Printed in both the rules and the reference.
title: How a roll turns out
fields:
  roll: [conflict, basis, ending]
  name: text
  when: text
  text: {type: rich, optional: true}
rows:
  - roll: conflict
    name: Complication
    when: the first total is 9 or less
    text: Skip the second roll. Put a token on the card, and go to step 3 to add a new one after it.
  - roll: conflict
    name: Success
    when: 10 or more, and at least the second
    text: Remove the card, put a token on the next one, and roll for that. Add the Bonus if you use a Theme that it names.
  - roll: conflict
    name: Transformation
    when: 10 or more, but under the second
    text: You survive, no better off. Go to step 3, and take a new card in place of this one.
  - roll: basis
    name: Success
    when: the first total is at least the second
    text: Raise that Theme by 1. Win or lose, go to step 3 for a new Complication.
  - {roll: ending, name: Complication, when: the first total is 9 or less}
  - {roll: ending, name: Happily ever after, when: "10 or more, and at least the second"}
  - {roll: ending, name: Ruin or death, when: "10 or more, but under the second"}
