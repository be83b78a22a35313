# What the loser of a fight suffers, by the gap between the two rolls.
title: Damage
count: 5
fields:
  gap: {type: text, unique: true}
  name: {type: text, unique: true, label: damage}
  effect: rich
  boxes: {type: int, min: 0, max: 6, default: 0}  # tick boxes on the character sheet
  is_final: {type: bool, default: no}
rows:
  - {gap: 1, name: Flesh wound, effect: −1 on your next action., boxes: 4}
  - {gap: 2, name: Mutual injury, effect: A flesh wound; a small advantage too.}
  - {gap: 3, name: Hurt, effect: −1 on every roll for a full scene., boxes: 4}
  - {gap: 4, name: Injury, effect: −1 on every roll from now on., boxes: 4}
  - {gap: 5+, name: Taken out, effect: "Dead, or helpless.", is_final: yes}
