# The booklet and the reference both print these words.
title: Dice
fields: {name: text, text: rich}
rows:
  - name: Roll
    text: >-
      To roll an Influence, throw one die for each point of **that Influence** in your Stash. For Create, Possess or
      Assault, add that **Action Rating** in dice.
