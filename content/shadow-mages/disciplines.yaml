title: Disciplines
fields:
  name: {type: text, unique: true, label: Discipline}
  icon: {type: icon, unique: true}
  reach: {type: text, label: Good for}   # printkit's suggestions; the entry gives the names alone
rows:
  - {name: Necromancy, icon: death-skull, reach: "The dead, decay, and whatever ought to have ended"}
  - {name: Elemental, icon: fire, reach: "Flame, flood, stone and storm"}
  - {name: Nature, icon: oak-leaf, reach: "Beasts, roots, trails and seasons"}
  - {name: Spiritual, icon: spark-spirit, reach: "Minds, dreams, oaths and unseen company"}
  - {name: Healing, icon: health-normal, reach: "Wounds, sickness, grief and broken things"}
