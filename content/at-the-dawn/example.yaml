# The booklet's worked example. Only the dice are typed: the rest follows the elf's and the enemy's cards.
title: Example
origin: printkit
fields:
  elf: {type: ref, to: elves, default: Ithrenai}
  enemy: {type: ref, to: enemies, default: Werewolf}
  temptation: {type: ref, to: temptations}
  elf_die: {type: int, min: 1, max: 10}
  enemy_die: {type: int, min: 1, max: 10}
  rating: {type: int, compute: "row.enemy.temptations[row.temptation]"}
  virtue: {type: int, compute: "row.elf.virtues[row.temptation.virtue]"}
  penalty: {type: int, compute: "rows[:number - 1] | sum(attribute='suffered')"}
  elf_roll: {type: int, compute: row.elf_die + row.virtue - row.penalty}
  enemy_roll: {type: int, compute: row.enemy_die + row.rating}
  suffered: {type: int, compute: row.rating if row.enemy_roll > row.elf_roll else 0}
  tally: {type: int, compute: "rows[:number] | sum(attribute='elf_roll')"}
rows:
  - {temptation: Fear, elf_die: 1, enemy_die: 7}
  - {temptation: Fear, elf_die: 3, enemy_die: 2}
  - {temptation: Pain, elf_die: 6, enemy_die: 3}
rules:
  - name: example-ends-in-a-win
    each: (row.tally >= row.enemy.threshold) == (number == rows | length)
    message: The example’s last turn, and no earlier one, must reach the threshold. Change its dice.
