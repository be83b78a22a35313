# Printed in both the rules and the reference.
title: Your turn
expressions: yes
fields: {name: text, text: rich}
rows:
  - name: Roll
    text: Choose a Theme, tell what you do and how it looks on the ice, and roll for your current card.
  - name: Keep going
    text: >-
      After each Success, roll for the next card toward your Basis. Stop at a Complication or a Transformation, or after
      a Basis roll.
  - name: Fill the offer
    text: >-
      Turn up Conflicts until **3** show. On the Island, also turn up Serendib cards until **2** show, or **3** if
      another character is there. The {{ mats['Favorite'] }} turns up one more, from the deck they will choose from.
  - name: Draw a Theme
    text: Only if your Basis stands alone, draw one of the spare Theme cards and tuck it under the Basis, face up.
  - name: Take a new Conflict
    text: >-
      Add a face-up card to the end of your row: a Serendib card if you are on the Island, a Conflict if not. Tell how
      it comes about, and stop at a cliffhanger.
