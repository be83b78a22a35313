# Printed in both the rules and the reference.
title: How a roll turns out
fields: {name: text, when: text, text: rich}
rows:
  - name: Complication
    when: First total is 9 or less
    text: The Conflict drags on. Put a token on it, and go to step 3 to add a new card after it.
  - name: Success
    when: Second total is no higher than the first
    text: >-
      You prevail. Remove the card, put a token on the next one, and roll for that. Add the Bonus if you use a Theme
      that it names.
  - name: Transformation
    when: Second total is higher than the first
    text: You survive, no better off. Go to step 3, and take a new card in place of this one.
