title: Equipment
origin: printkit
fields:
  name: {type: text, unique: true, label: Equipment}
  quality: {type: ref, to: qualities, label: Quality}
  bonus: {type: int, min: 1, max: 2, label: Rolls}
  when: {type: text, label: When}
rows:
  - {name: Sword or spear, quality: Might, bonus: +1, when: in close battle}
  - {name: Mail and shield, quality: Might, bonus: +2, when: holding a gate or a ford}
  - {name: Longbow, quality: Skill, bonus: +1, when: against a distant foe}
  - {name: Healer’s herbs, quality: Skill, bonus: +2, when: against poison}
  - {name: Crafter’s tools, quality: Grace, bonus: +1, when: making or mending}
  - {name: A prayer, quality: Grace, bonus: +2, when: after a starlit vigil}
  - {name: Harp, quality: Beauty, bonus: +1, when: before an audience}
  - {name: A lord’s token, quality: Beauty, bonus: +2, when: mustering a host}
