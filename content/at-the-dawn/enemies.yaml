# The five kinds, and the Werewolf's numbers, are the designer's. Other numbers and all tactics are the project's own.
title: Enemies
expressions: yes
size: tarot
template: enemy
back: {template: night-back, word: Enemy, icon: spider-alt, ground: iron, metal: silver}
fields:
  name: {type: text, unique: true, label: Enemy}
  icon: icon
  text: rich
  dice: {type: int, min: 1, label: Dice}
  temptations: {type: map, keys: {type: ref, to: temptations}, of: {type: int, min: 1}}
  threshold: {type: int, compute: threshold_per_die * card.dice}
  tactics: rich
  aftermath: rich
rules:
  - count: {min: 5}
    message: Add as many enemies as you like. If you mean to play with fewer, lower this minimum.
  - name: dice-are-shared-out
    sum: temptations
    equals: card.dice
    message: An enemy shares its Temptation dice out among its Temptations.
  - same_back: true
    message: An enemy may lie face down until it shows itself.
cards:
  - name: Orcs
    origin: printkit
    icon: orc-head
    text: A faceless horde, bred, some say, from ruined elves. They loathe whatever lives and is lovely.
    dice: 2
    temptations: {Hatred: 1, Pain: 1}
    tactics: They spoil something that you love, where you can see it. Then they rush you.
    aftermath: If they win, they drag an elf north in chains.
  - name: Werewolf
    icon: werewolf
    text: A beast that can wear an elf’s shape. Its fangs, its claws and its lies all carry poison.
    dice: 3
    temptations: {Pain: 3, Fear: 2}
    waive:
      dice-are-shared-out: The designer’s own example gives it 3 dice, with Pain 3 and Fear 2.
    tactics: Only {{ virtues['Truth'] }} sees its real shape. Unmasked, it howls first and bites after.
    aftermath: Lose a turn to its Pain, and you are poisoned.
  - name: Vampire
    origin: printkit
    icon: spectre
    text: A fanged shadow with no body to strike. It drinks the vigor of the living, and then their will.
    dice: 4
    temptations: {Languor: 2, Doubt: 2}
    tactics: It whispers to whoever keeps watch alone. Might is of no use against it.
    aftermath: If it wins, it travels on in that elf’s shadow.
  - name: Fire-demon
    origin: printkit
    icon: ifrit
    text: An element given a body and bent to the Enemy’s will. Its sword and whip are iron and flame.
    dice: 5
    temptations: {Fear: 3, Power: 2}
    tactics: It terrifies until an elf wins a turn. Then it offers that elf the whip.
    aftermath: If it wins, the elf flees, and the host sees it.
  - name: Dragon
    origin: printkit
    icon: spiked-dragon-head
    text: A winged serpent, iron-scaled and dagger-toothed, that scours the wilds with venomous fire.
    dice: 6
    temptations: {Pride: 2, Greed: 1, Pain: 3}
    tactics: It flatters, then bargains. It breathes fire only when you have refused it twice.
    aftermath: Its Pain poisons. If it wins, a forest burns.
