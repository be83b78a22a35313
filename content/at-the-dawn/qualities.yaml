title: Qualities
count: 4
fields:
  name: {type: text, unique: true, label: Quality}
  icon: icon
  meaning: {type: text, label: What it is}
  tasks: {type: text, label: Use it for}
rows:
  - name: Beauty
    icon: swan
    meaning: Your presence, and the spirit that shines through it
    tasks: Dealings with others
  - name: Grace
    icon: feather
    meaning: Ease in action, which is the spirits’ blessing
    tasks: Intricate tasks
  - name: Skill
    icon: high-shot
    meaning: What you have learned and practised
    tasks: Difficult tasks
  - name: Might
    icon: mailed-fist
    meaning: Strength and endurance of body
    tasks: Hardship and battle
