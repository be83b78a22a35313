# A deck. To add a card, copy one from its dash down, and keep the spaces at the start of each line.
title: Cards
size: poker      # or bridge, tarot, mini, index-3x5, 63x88mm...
template: card   # drawn by templates/card.yaml

# What each card has. A missing or misspelt field is an error.
fields:
  name: {type: text, unique: true}
  type: {type: choice, of: [Relic, Risk]}
  cost: {type: int, min: 0, max: 9}
  icon: icon
  text: rich     # rich text can hold **bold**, *italic* and icons such as <coin>
  flavor: {type: rich, optional: true}

# What must stay true as the deck changes. Nothing prints while a rule is broken.
rules:
  - count: {min: 2}
    where: {type: Risk}
    message: The deck needs at least two Risks.

cards:
  - name: Brass Lantern
    type: Relic
    cost: 1
    icon: lantern-flame
    text: Look at the top **2** cards. Keep one, and put the other back.
    flavor: It shows the way, and shows you.
    copies: 3

  - name: Sunken Crown
    type: Relic
    cost: 4
    icon: crown
    text: Score **5** <coin> at the end, if nobody has more Relics than you.

  - name: Old Chart
    type: Relic
    cost: 2
    icon: treasure-map
    text: Ignore the next Risk that you draw. Then score **1** <coin>.
    flavor: Wrong in all the useful places.
    copies: 2

  - name: Rising Tide
    type: Risk
    cost: 0
    icon: big-wave
    text: Everyone loses **1** <heart>, or discards a Relic.
    copies: 2

  - name: Kraken
    type: Risk
    cost: 3
    icon: giant-squid
    text: Pay this card's cost in <coin>, or lose **2** <heart>.
    flavor: It was here first.
