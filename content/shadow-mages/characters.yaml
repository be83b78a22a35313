title: Characters
template: character
count: players
fields:
  name: {type: text, optional: true}
  disciplines: {type: map, keys: {type: ref, to: disciplines}, of: int, optional: true}
  offense: {type: int, min: 0, optional: true}
  defense: {type: int, min: 0, optional: true}
  trait: {type: text, optional: true}
rules:
  - name: ratings
    each: not card.disciplines or card.disciplines | values | sort == ratings | sort
    message: a mage has {{ ratings | length }} disciplines, rated {{ ratings | join(', ', last=' and ') }}.
  - name: points
    where: card.offense is defined or card.defense is defined
    sum: [offense, defense]
    equals: points
cards:
  # A blank card for each player who has no ready-made one below.
  - copies: max(0, players - (cards | length - 1))
  # - name: Isaude Vey
  #   disciplines: {Nature: 3, Healing: 2, Spiritual: 1}
  #   offense: 1
  #   defense: 3
  #   trait: Never forgets a debt
