title: Curse Cards
size: index-3x5
template: curse-card
count: players
fields:
  name: text
  areas: {type: int, min: 1, max: 4}
  fatal_damage: {type: int, min: 2, max: 6}
  curse_dice: {type: int, min: 1, max: 8}
  rule: rich
  escape: rich
cards:
  - name: Curse Dice
    copies: players
    areas: 3
    fatal_damage: 5
    curse_dice: 8
    rule: >-
      Roll your Curse Dice against the d10. If they **match or beat it**, you take magical damage. Keep it apart from
      ordinary damage.
    escape: To escape that, turn magical damage into permanent Curse Dice.
