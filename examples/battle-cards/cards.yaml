title: Core Set
template: battle-card
count: 60
tuck_box: {image: art/box.jpg, icon: crossed-swords}
fields:
  name: {type: text, unique: true}
  faction: {type: ref, to: factions}
  type: [Beast, Dragon, Mage, Plant, Soldier, Spirit, Relic, Spell]
  generic: {type: int, min: 0}  # paid with anything
  symbols: {type: int, min: 0, max: 3}  # paid with the faction's own
  cost: {type: int, compute: card.generic + card.symbols}
  attack: {type: int, optional: true}
  health: {type: int, optional: true}
  keywords: {type: list, of: {type: ref, to: glossary}, max: 2, optional: true}
  text: {type: rich, optional: true}
  flavor: {type: rich, optional: true}
  figure: {type: icon, unique: true}
  rarity: [common, uncommon, rare]
  picture: {type: image, compute: "art/{{ number | padded(2) }}.jpg"}
rules:
  # The cost curve.
  - name: early-plays
    count: {min: 3}
    where: card.cost <= 2
    per: faction
  - name: few-giants
    count: {max: 12%}
    where: card.cost >= 6
  - name: mean-cost
    average: cost
    min: 3
    max: 3.5
    per: faction
  # Each faction's share.
  - name: equal-banners
    count: 13
    where: card.faction != 'Free'
    per: faction
  - name: few-free-cards
    count: {max: 8}
    where: {faction: Free}
  - name: free-cards-need-no-banner
    each: (card.symbols == 0) == (card.faction == 'Free')
    message: Free cards cost no symbols, and all others cost at least one.
  - name: units-have-stats
    each: (card.attack is not none and card.health is not none) == (card.type not in ['Relic', 'Spell'])
    message: Units have attack and health. Relics and spells do not.
cards: cards.csv
