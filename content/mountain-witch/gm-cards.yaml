# The original has no such cards. An Act's words are in acts.yaml, and the rules cite the other two cards.
title: GM’s Cards
size: index-3x5
template: gm-card
origin: printkit
back: {template: night, text: GM, sky: accent, sun: ink, rock: ink 80%, water: ink}
fields:
  name: {type: text, unique: true}
  act: {type: ref, to: acts, optional: true, unique: true}
  kanji: {type: text, optional: true}
  text: {type: rich, optional: true}
  ruling: {type: rich, optional: true}
rules:
  - check: cards | selectattr('act') | length == acts | length
    message: Each Act in acts.yaml has one card here.
cards:
  - name: The Witch in Person
    kanji: 魔
    text: |
      Play the Witch as weather more than as a person: a weight in every room, a hand behind every accident. If it comes to a battle, the Witch shelters behind great magic.

      The Witch may be anyone or anything, in one shape or many, so long as that shape is **cold**.
    ruling: Treat the Witch as unbeatable until the company finds a way through the magic, and as strong from then on.
  - name: The Living Fortress
    kanji: 山
    text: |
      A great castle in the old style stands on the very summit of Fuji. There is one approach, from the front, unless the company cares to climb a cliff of ice.

      Make it eerily beautiful or make it a nightmare, but make it *alive*. Of all the Witch’s servants, the fortress is the greatest.
  - {name: First Act, act: The Set-Up}
  - {name: Second Act, act: The Fortress}
  - {name: Third Act, act: Fate}
  - {name: Fourth Act, act: The Witch}
