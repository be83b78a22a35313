title: Champions
template: trading
cards:
  - name: Duskwatch Keep
    type: Stronghold
    cost: 5
    image: art/tower.svg
    text: Your allies have **+1** <shield> while they defend.
    flavor: Its lamps are lit an hour before the stars.
    attack: 0
    health: 8
    rarity: Rare

  - name: Ashen Wolf
    type: Beast
    cost: 3
    icon: wolf-head
    color: "#8a3420"
    text: "**Swift.** When it attacks beside another Beast, draw a card."
    attack: 4
    health: 2
    copies: 3

  - name: Second Wind
    type: Tactic
    cost: 1
    color: "#46682c"
    text: Ready one ally. It regains **2** <heart>.
    flavor: Not yet.
    copies: 2
