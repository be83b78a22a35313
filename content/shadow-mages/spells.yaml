# Give a card a name, magic or effects, and they print in place of its blanks.
title: Spells
template: spell
origin: printkit   # the levels and prompts
fields:
  level: {type: int, min: 1, max: 3}
  prompt: {type: text, optional: true}
  name: {type: text, optional: true}
  magic: {type: ref, to: disciplines, optional: true}
  effects: {type: list, of: text, optional: true}
rules:
  - count: {min: 30}
    message: Add as many Spells as you like. If you mean to play with fewer, lower this minimum.
  - name: effects
    each: card.level >= card.effects | length
    message: a level {{ card.level }} Spell has room for {{ card.level }}, not {{ card.effects | length }} effects.
cards:
  - {level: 1, prompt: The first thing you were ever taught.}
  - {level: 1, prompt: Good for a meal and a bed at any inn.}
  - {level: 1, prompt: You found it by getting another wrong.}
  - {level: 1, prompt: Children sing it without knowing.}
  - {level: 1, prompt: How do you get past a locked door?}
  - {level: 1, prompt: Cast it quietly and no one can tell.}
  - {level: 1, prompt: Your grandmother called it housework.}
  - {level: 1, prompt: It finds what has been mislaid.}
  - {level: 1, prompt: "For leaving, and quickly."}
  - {level: 1, prompt: One breath and a pinch of salt.}
  - {level: 1, prompt: What do you do when words fail?}
  - {level: 1, prompt: It got you thrown out of school.}
  - {level: 2, prompt: Copied from a rival’s book by night.}
  - {level: 2, prompt: You made it to keep someone safe.}
  - {level: 2, prompt: The smell lingers for days.}
  - {level: 2, prompt: "Meant for harvests, bent to war."}
  - {level: 2, prompt: It has not been the same since the loss.}
  - {level: 2, prompt: How do you get the truth from a liar?}
  - {level: 2, prompt: A stranger paid a debt with it.}
  - {level: 2, prompt: Something answers when you call.}
  - {level: 2, prompt: Best cast with a friend’s hand in yours.}
  - {level: 2, prompt: "It holds things shut, or holds them still."}
  - {level: 2, prompt: You woke up knowing it.}
  - {level: 2, prompt: Outlawed on this side of the river.}
  - {level: 3, prompt: You swore never to cast it again.}
  - {level: 3, prompt: Your teacher died before finishing it.}
  - {level: 3, prompt: They will see it from three valleys off.}
  - {level: 3, prompt: Each casting costs you a memory.}
  - {level: 3, prompt: What would you undo if you could?}
  - {level: 3, prompt: This is the one that tore your shadow loose.}
