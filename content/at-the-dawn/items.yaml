# Give a card a title, maker, bonus, against or effect, and it prints in place of that blank.
title: Enchanted Items
template: item
back: {template: night-back, word: Enchanted, icon: anvil-impact}
fields:
  name: {type: text, unique: true}
  icon: icon
  prompt: text
  title: {type: text, optional: true}
  maker: {type: text, optional: true}
  bonus: {type: text, optional: true}
  against: {type: text, optional: true}
  effect: {type: rich, optional: true}
rules:
  - count: {min: 6}
    message: Add as many items as you like. If you mean to play with fewer, lower this minimum.
cards:
  - {name: Sword, icon: relic-blade, prompt: "What will it refuse to cut?"}
  - {name: Standard, icon: vertical-banner, prompt: "Who rises at the sight of it?"}
  - {name: Cloak, icon: wing-cloak, prompt: "What is woven into the hem?"}
  - {name: Boots, icon: leather-boot, prompt: "Where can they alone tread?"}
  - {name: Ring, icon: diamond-ring, prompt: "Whose promise does it hold?"}
  - {name: Staff, icon: wizard-staff, prompt: "Which tree gave it, and why?"}
