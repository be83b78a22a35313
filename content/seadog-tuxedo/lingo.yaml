title: Lingo
expressions: yes
fields:
  name: {type: text, label: Say}
  when: {type: text, label: When}
rows:
  - {name: "Arrrrrr!", when: A penguin is back in pirate gear. Everyone joins in.}
  - {name: "Yowza!", when: A pirate would otherwise swear.}
  - {name: "Squeak!", when: A penguin takes fright.}
  - {name: "BURP!", when: A pirate has just had Dawnwine.}
  - {name: "Power of the SUN!", when: A shaman-wizard has just had Dawnwine.}
  - {name: "By the sun’s eyes!", when: A shaman-wizard curses.}
  - {name: Daddykins, when: "{{ modes['Isabel'] }} wants to enrage her father."}
