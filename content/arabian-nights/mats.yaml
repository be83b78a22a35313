title: Mats
expressions: yes
size: jumbo
template: mat
origin: printkit
fields:
  name: {type: text, unique: true}
  icon: icon
  holds: [tokens, cards, nothing]
  caption: text
  text: rich
rules:
  - count: 3
    message: >-
      The rules use the bowl, the Mood and the Favorite. Another mat needs a rule in rules.yaml, and this count
      raised.
cards:
  - name: Sultan’s Bowl
    icon: coins-pile
    holds: tokens
    caption: Approval
    text: >-
      Empty when each Night begins. At Dawn, a player with no tokens left may spend one of these to roll for
      Scheherazade’s life.
  - name: Sultan’s Mood
    icon: drama-masks
    holds: cards
    caption: Five Theme cards, face down
    text: >-
      When a Conflict ends, shuffle these and show one. Does it match the Theme that was used?
  - name: Favorite
    icon: jewel-crown
    holds: nothing
    caption: You rolled the six
    text: >-
      You saved Scheherazade. Next Night you keep the {{ mats['Sultan’s Bowl'] }}, play first, and turn up one extra card whenever
      you choose a Conflict.
