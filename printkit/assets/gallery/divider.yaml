title: Dividers
template: divider
size: 66x100mm    # a little wider than poker cards, and tall enough to read above them
cards:
  - name: Treasures
    type: 30 cards
    icon: open-treasure-chest
    text: Shuffle these, and deal **three** face up beside the board.

  - name: Places
    type: 12 cards
    icon: castle
    image: art/tower.svg
    color: "#5b3a86"
    text: Use two for each player, and leave the rest in the box.

  - name: Monsters
    type: 24 cards
    icon: wyvern
    color: "#8a3420"
    text: Sort these by level, with the weakest on top.
