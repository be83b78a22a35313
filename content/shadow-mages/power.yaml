title: Power
expressions: yes
origin: printkit   # the entry grants most of these bonuses, but gives no amounts
fields:
  name: {type: text, label: Power comes from}
  adds: text
rows:
  - {name: "Your rating in the Spell’s discipline, if you have one", adds: rating}
  - {name: Each effect line that is blank or that you do not use, adds: "+1"}
  - {name: A Location that favours the discipline, adds: "+1"}
  - {name: "A willing NPC here with that affinity (one at most)", adds: "+1"}
  - {name: Each ally who casts a suitable Spell, adds: "+{{ ally_bonus }}"}
  - {name: "An Item ability that helps (one at most)", adds: "+1"}
  - {name: "Against a Shadow, making its amends", adds: "+{{ amends_bonus }}"}
