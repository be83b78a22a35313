title: Bestiary
template: stat-block
overflow: cards   # long text goes on to further cards
cards:
  - name: Crag Wyvern
    size: Large
    type: dragon
    icon: wyvern
    AC: 14
    HP: 68
    speed: Fly 60 ft.
    STR: 18
    DEX: 12
    CON: 16
    INT: 5
    WIS: 12
    CHA: 6
    senses: Darkvision
    challenge: 5
    text: |
      ***Stoop.*** After a dive of 30 feet, its first hit knocks the target prone.

      ***Bite.*** +7 to hit, for 2d6 + 4.

      ***Sting.*** +7 to hit, for 1d6 + 4. The target is poisoned until its next turn ends.
    flavor: It nests where goats give up.

  - name: Bog Toad
    size: Small
    type: beast
    icon: frog
    color: "#6b4a1e"
    AC: 11
    HP: 9
    speed: 20 ft.
    STR: 8
    DEX: 13
    CON: 12
    INT: 2
    WIS: 10
    CHA: 3
    text: "***Tongue.*** It pulls one small thing from 10 feet away."

  - name: The Walking Keep
    size: Vast
    type: construct
    image: art/tower.svg
    color: "#433064"
    AC: 20
    HP: 400
    speed: 10 ft.
    text: It moves only at dusk, and only when nobody is looking.
