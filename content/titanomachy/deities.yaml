# The names, the chief and the feuds are the game's. The titles, symbols and tales are printkit's.
# Communities are dealt in this order.
title: Deities
expressions: yes
template: deity
back: {template: vase-back, text: Old God, icon: ionic-column}
fields:
  name: {type: text, unique: true}
  epithet: text
  chief: {type: bool, default: false}
  enemy: {type: ref, to: deities, mutual: true}
  prime: {compute: "attributes | where(deity=card) | selectattr('prime') | first"}
  icon: icon
  text: rich
rules:
  - count: 6
    message: >-
      The old gods stand in pairs of enemies. Add two at a time, each with six attributes in attributes.yaml and a
      place in myth.yaml, and raise both counts.
  - name: one-chief
    count: 1
    where: card.chief
    message: One old god starts on the throne.
cards:
  - name: Zeos
    epithet: Lid of the World
    chief: true
    enemy: Kylos
    icon: eagle-emblem
    text: Won the throne by lot, and has not left it since in case somebody sits down.
  - name: Kylos
    epithet: the Ever-Pouring
    enemy: Zeos
    icon: dolphin
    text: Came second, and tells every beach about it twice a day.
  - name: Manep
    epithet: Keeper of Shards
    enemy: Gaia
    icon: barn-owl
    text: Patient, tidy and overworked. Gets everything in the end, and has nowhere to put it.
  - name: Gaia
    epithet: of the Muddy Hands
    enemy: Manep
    icon: boar
    text: Made every living thing, and has yet to agree that any of them is finished with.
  - name: Selune
    epithet: the Left Hand
    enemy: Rapol
    icon: wolf-howl
    text: Hears whatever is said after dark, and saves it for the next war.
  - name: Rapol
    epithet: the Right Hand
    enemy: Selune
    icon: lion
    text: Splendid, punctual, and unable to imagine a room without {{ card.name }} in it.
