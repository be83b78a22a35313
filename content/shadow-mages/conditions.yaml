title: Conditions
size: 22mm
template: condition
fields:
  name: {type: text, unique: true, label: Condition}
  icon: icon
  marks: {type: choice, of: [NPC, Location]}
  effect: rich
tokens:
  - name: Love
    icon: hearts
    marks: NPC
    effect: Attacks nobody at this Location.
    copies: 5
  - name: Hate
    icon: enrage
    marks: NPC
    effect: Attacks any mage at this Location.
    copies: 5
  - name: Injured
    icon: arm-sling
    marks: NPC
    effect: Halve Offense and Defense, rounding up. A second injury kills.
    copies: 8
  - name: Scared
    icon: terror
    marks: NPC
    effect: Has to move one Location away.
    copies: 5
  - name: Burned
    icon: flame
    marks: Location
    effect: Items placed here are lost.
    copies: 4
  - name: Abandoned
    icon: spider-web
    marks: Location
    effect: No human NPC may be placed here.
    copies: 4
  - name: Destroyed
    icon: demolish
    marks: Location
    effect: Its stats drop to 0. Discard the NPCs here.
    copies: 4
