tuck_box: yes
back: Hand
cards: [{name: Fox & Owl, cost: 1, copies: 2}, {name: Con, cost: 2}]
