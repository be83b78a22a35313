title: A turn
fields: {name: text, text: rich}
rows:
  - name: Draw
    text: Take the top card of the pile.
  - name: Play
    text: Fill in a card, play one, or both. Locations come before NPCs, and NPCs before Items.
  - name: Attack
    text: Choose another player’s mage and describe a scene around them. You speak for your own NPCs and Locations.
  - name: Answer
    text: That player says what their mage does, and has the last word on what becomes of them. Others may join in.
  - name: Resolve
    text: Finish the scene and update the conditions. The player on your left goes next.
