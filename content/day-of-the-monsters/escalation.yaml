title: Escalation
expressions: yes
fields: {when: text, name: text, icon: icon, text: rich}
rows:
  - when: Dawn
    name: Rude awakening
    icon: sunrise
    text: "{{ enemies['Muties'] }} smash in through doors and windows. Nobody has a weapon to hand."
  - when: Within 5 minutes
    name: Company
    icon: three-friends
    text: Whoever is still alive meets up. All they want now is a way off the island.
  - when: Within 1 hour
    name: The army
    icon: gas-mask
    text: "{{ enemies['Goblins'] }} and {{ enemies['O.R.C.s'] }} swarm through the town."
  - when: Within 5 hours
    name: Quarantine
    icon: helicopter
    text: Helicopters with BFGs hunt survivors, so that none infects the mainland.
  - when: After 6 hours
    name: Thirst
    icon: sun
    text: Anyone who has been running and fighting in this heat is drying out fast.
