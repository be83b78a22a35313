title: Civil War
fields: {name: text, text: rich}
rows:
  - name: Sides
    text: >-
      The area’s third community aids you, opposes you or stays out. An old god never aids you. It opposes you only
      when you attack an old god other than its traditional enemy.
  - name: Count
    text: Add up every resource on each side. You need more than the target’s side; a tie goes to the target.
  - name: Losses
    text: >-
      The loser, and any ally, discards everything. The winner discards as many resources as the loser had. A winning
      ally pays half, and if either runs out the other pays the rest.
  - name: Spoils
    text: >-
      The loser’s community changes hands; its ally’s does not. The winner and a winning ally gain 1 faith each.
      Whoever gained a community may tell a tale to take an attribute.
