# Saved objects and saved games. printkit/content/tools/descriptions.py says what these keys mean.
title: Tabletop Simulator
signs:
  - {endings: [.json], text: '"(?:SaveName|ObjectStates)"', keys: [ObjectStates]}
  - {endings: [.json], text: '"(?:Transform|ContainedObjects|CustomDeck|LuaScript)"', keys: [Name, Transform]}
deck: {template: dossier, overflow: cards}
remark: Tabletop Simulator keeps its cards' pictures as addresses on the web, which printkit never fetches, so only their words print
if_wordless: give the cards names or descriptions in Tabletop Simulator; or save their pictures in a folder, one for each card, and build that folder
cards:
  inside: [ObjectStates, ContainedObjects, States, ChildObjects]
  having: [CardID, DeckIDs]
  kind_key: Name
  kinds: [Card, CardCustom]
  holder_key: Nickname
  holder_as: Deck
  merges_repeats: true
fields:
  name: {keys: [Nickname]}
  type: {keys: [Deck]}
  text: {keys: [Description], holds: rich}
for_choosing:
  Tags: scripts find cards by these
unprinted:
  GMNotes|Memo: it is hidden from the players
  LuaScript\w*|XmlUI|CustomUIAssets: it is a script
  CustomDeck|CardID|AttachedDecals: the pictures are on the web, and printkit fetches nothing
  .*: it tells the simulator how the card lies and moves
markup: plain
marks:
  # A colour for a whole name or text was chosen for the screen.
  - {find: '\A\[[0-9A-Fa-f]{6}(?:[0-9A-Fa-f]{2})?\](?=[^\[]*(?:\[-\])?\Z)'}
  - {find: '(?i)\[(/?)(b|i|u|s|sub|sup)\]', put: '<\1\2>'}
  - {find: '\[([0-9A-Fa-f]{6})(?:[0-9A-Fa-f]{2})?\]', put: '<font color="#\1">'}
  - {find: '\[-\]', put: '</font>'}
  - {find: '(?i)\[/?(?:c|url(?:=[^\[\]]*)?)\]'}
