- Card Name: Brass Key
  manaCost: "{2}{W}"
  Rules Text: "{T}: Open any door."
  Rarity: Common
- Card Name: Glass Eye
  manaCost: "{1}"
  Rules Text: "{T}, pay {W}: Look at a hand."
  Rarity: Rare
