title: The four Acts
count: 4
fields:
  name: {type: text, unique: true}
  kanji: text
  text: rich
rows:
  - name: The Set-Up
    kanji: 一
    text: >-
      Open on the slopes, just before dawn. Let each player introduce their ronin, and give the company one problem:
      how to get in. Keep the stakes light. The Act ends as they pass the walls.
  - name: The Fortress
    kanji: 二
    text: >-
      The way back is closed. As the company explores, bring on the minions and set the mood. Leave room for Trust to
      grow and for Fates to cast their first shadows. The Witch speaks only through visions and messengers, and always
      to draw someone toward their Fate.
  - name: Fate
    kanji: 三
    text: >-
      The secrets break open. Debts are called in, friends are let down, and spirits sink so low that the Witch is
      nearly forgotten. Give every Fate its scene.
  - name: The Witch
    kanji: 四
    text: >-
      Drive whoever is left to the last chamber, to face the Witch and what they have done to one another. The ending
      is the players’ to choose: vindication over the Witch’s body, or a slow surrender to the dark.
