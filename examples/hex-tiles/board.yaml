title: Island Board
size: 18in
template: board
sections:
  - heading: Chart
    icon: compass
    text: Start with the Harbour in the middle. On your turn, draw a tile and lay it beside one that is already on the board.
  - heading: Settle
    icon: camping-tent
    text: Then put a **camp** on that tile, or turn over a camp of yours beside it to make a **town**.
  - heading: Score
    icon: laurels
    text: When the island is full, a camp scores its tile and each neighbour of the same terrain. A town scores double.
