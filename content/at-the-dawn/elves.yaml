title: Ready-made Elves
origin: printkit
size: tarot
template: elf
back: {template: night-back, word: Elf, icon: elf-helmet}
fields:
  name: {type: text, unique: true}
  calling: text
  icon: icon
  text: rich
  qualities: {type: map, keys: {type: ref, to: qualities}, of: {type: int, min: 1, max: 5}, complete: true}
  virtues: {type: map, keys: {type: ref, to: virtues}, of: {type: int, min: 1, max: 5}, complete: true}
  equipment: {type: ref, to: equipment}
rules:
  - count: {min: 4}
    message: Add as many elves as you like. If you mean to play with fewer, lower this minimum.
  - name: quality-points
    sum: qualities
    equals: quality_points
    message: A new elf spends every Quality point, and no more.
  - name: virtue-points
    sum: virtues
    equals: virtue_points
    message: A new elf spends every Virtue point, and no more.
cards:
  - name: Ithrenai
    origin: printkit
    calling: Warden of the Ice
    icon: elf-helmet
    text: You led forty over the frozen sea, and twelve arrived. You have not retreated since, even when ordered to.
    qualities: {Beauty: 1, Grace: 2, Skill: 3, Might: 4}
    virtues:
      {Courage: 4, Truth: 1, Honor: 1, Loyalty: 2, Discipline: 1, Kindness: 1, Industry: 1, Responsibility: 1,
       Perseverance: 3}
    equipment: Sword or spear
  - name: Oriel
    origin: printkit
    calling: Singer of the Halls
    icon: lyre
    text: Your twin is captive in the Iron Fortress. You sing in every hall to raise an army, and hate how you love it.
    qualities: {Beauty: 5, Grace: 2, Skill: 2, Might: 1}
    virtues:
      {Courage: 1, Truth: 1, Honor: 2, Loyalty: 4, Discipline: 1, Kindness: 3, Industry: 1, Responsibility: 1,
       Perseverance: 1}
    equipment: Harp
  - name: Maelith
    origin: printkit
    calling: Smith of the Deep City
    icon: anvil
    text: You remember the Light exactly. With the right ore you could make it again, and then who would need the West?
    qualities: {Beauty: 2, Grace: 4, Skill: 3, Might: 1}
    virtues:
      {Courage: 1, Truth: 3, Honor: 1, Loyalty: 1, Discipline: 2, Kindness: 1, Industry: 3, Responsibility: 1,
       Perseverance: 2}
    equipment: Crafter’s tools
  - name: Sevarin
    origin: printkit
    calling: Guide of the Wilds
    icon: stag-head
    text: You named the rivers of the East, and its deer know your step. You have told nobody that you want to stay.
    qualities: {Beauty: 2, Grace: 2, Skill: 4, Might: 2}
    virtues:
      {Courage: 2, Truth: 2, Honor: 3, Loyalty: 1, Discipline: 2, Kindness: 1, Industry: 1, Responsibility: 2,
       Perseverance: 1}
    equipment: Longbow
