# A sheet. Its sections run down the page, and on to another if they need it.
title: Score Sheet
copies: players   # one each; "printkit build --players 5" prints five

sections:
  - write: [Name, Ship]

  - heading: How to play
    icon: book-cover
    text: |
      Shuffle the cards. Everyone starts with **3** <heart> and **5** <coin>. On your turn, draw a card:

      - For a **Relic**, pay its cost to keep it, or discard it.
      - For a **Risk**, do as it says.

      When the deck runs out, whoever has the most <coin> and is still afloat wins.

  - heading: Hearts lost
    icon: hearts
    ticks: [Shaken, Leaking, Sunk]

  - heading: The cards
    icon: card-draw
    table: cards   # read from cards.yaml, so it is never out of date
    columns: [icon, name, type, cost, text]

  - heading: Ship's log
    icon: quill-ink
    lines: 6
