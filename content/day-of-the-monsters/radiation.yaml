title: Radiation
fields: {when: text, name: text, icon: icon, text: rich}
rows:
  - when: At the edge
    name: Unease
    icon: squirrel
    text: Weakness and thirst. The squirrels are all running the other way.
  - when: Pressing on
    name: Lost
    icon: compass
    text: It gets worse. With no compass or tracker, turning back may lead farther in.
  - when: Deep inside
    name: Collapse
    icon: dead-head
    text: They grow too tired to move.
  - when: At the worst
    name: Sickness
    icon: vomiting
    text: Vomiting, and hair out in clumps. The oldest and weakest die.
  - when: With luck and grit
    name: Crawling out
    icon: radioactive
    text: They get clear of the zone, but the sickness goes with them.
