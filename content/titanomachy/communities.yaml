title: Communities
size: index-3x5 landscape
template: community
origin: printkit
back: {template: vase-back, text: Community, icon: village}
fields:
  name: {type: text, unique: true}
  area: {type: ref, to: areas}
  class: {type: choice, of: [upper, middle, lower]}
  faith: {type: int, min: 0, max: 6}
  force: {type: int, min: 0, max: 6}
  finance: {type: int, min: 0, max: 6}
  icon: icon
  flavor: rich
rules:
  - count: 18
    message: >-
      Each area has three communities, one of each class. To add an area, put it in areas.yaml with its roads, add
      its three communities here, and raise both counts.
  - name: one-of-each
    count: 1
    per: [area, class]
    message: Each area has one upper, one middle and one lower class.
  - name: an-even-start
    sum: [faith, force, finance]
    equals: starting_resources
    message: Players are dealt a community at random, so all must start equally strong.
  - name: upper-is-richest
    highest: finance
    where: card.class == 'upper'
    per: area
    ties: false
    message: The upper class has the most finance in its area.
  - name: lower-is-strongest
    highest: force
    where: card.class == 'lower'
    per: area
    ties: false
    message: The lower class has the most force in its area.
cards:
  - name: Citadel Archons
    area: Cities
    class: upper
    faith: 1
    force: 1
    finance: 5
    icon: ionic-column
    flavor: They will vote any god a temple, if their names go over the door.
  - name: Porch Philosophers
    area: Cities
    class: middle
    faith: 0
    force: 3
    finance: 4
    icon: scroll-unfurled
    flavor: They have disproved you twice, and their pupils all wrestle.
  - name: Potters’ Quarter
    area: Cities
    class: lower
    faith: 2
    force: 4
    finance: 1
    icon: painted-pottery
    flavor: Whoever they paint on the jars is famous by the next market day.
  - name: Horse Barons
    area: Plains
    class: upper
    faith: 1
    force: 2
    finance: 4
    icon: chariot
    flavor: Each can recite a stallion’s ancestors further back than any god’s.
  - name: Millers’ League
    area: Plains
    class: middle
    faith: 3
    force: 1
    finance: 3
    icon: stone-wheel
    flavor: One prayer for wind, one for rain, and one thumb on the scales.
  - name: Barley Reapers
    area: Plains
    class: lower
    faith: 2
    force: 4
    finance: 1
    icon: sickle
    flavor: Ten thousand sickles, and nothing to do once the harvest is in.
  - name: Oak Wardens
    area: Forest
    class: upper
    faith: 3
    force: 1
    finance: 3
    icon: holy-oak
    flavor: No keel is laid until they have asked the tree and named its price.
  - name: Honey Keepers
    area: Forest
    class: middle
    faith: 3
    force: 2
    finance: 2
    icon: beehive
    flavor: All news is told to the bees first. Lately the bees have answered.
  - name: Charcoal Burners
    area: Forest
    class: lower
    faith: 3
    force: 4
    finance: 0
    icon: axe-in-stump
    flavor: Awake all night by the mounds, they see what walks in the smoke.
  - name: Silver Dynasts
    area: Mountains
    class: upper
    faith: 1
    force: 1
    finance: 5
    icon: crown-coin
    flavor: They dug to the roof of the underworld and sent down a bill.
  - name: Oracle’s Household
    area: Mountains
    class: middle
    faith: 5
    force: 0
    finance: 2
    icon: fire-bowl
    flavor: Why post a guard? They already know the day you are coming.
  - name: High Goatherds
    area: Mountains
    class: lower
    faith: 3
    force: 3
    finance: 1
    icon: goat
    flavor: Next-door neighbours to heaven, and deadly with a sling.
  - name: Harbour Lords
    area: Coast
    class: upper
    faith: 2
    force: 1
    finance: 4
    icon: trireme
    flavor: A foreign god is cargo like any other, and the duty is one tenth.
  - name: Purple Dyers
    area: Coast
    class: middle
    faith: 2
    force: 2
    finance: 3
    icon: spiral-shell
    flavor: Every priest wears their work. No priest will sit downwind of them.
  - name: Rowing Benches
    area: Coast
    class: lower
    faith: 2
    force: 4
    finance: 1
    icon: galley
    flavor: Teach one of them a hymn with a good beat, and the fleet has it by dusk.
  - name: Toll Captains
    area: Borders
    class: upper
    faith: 1
    force: 2
    finance: 4
    icon: medieval-gate
    flavor: Sent to hold the gate for a year, they now charge both sides to use it.
  - name: Salt Caravans
    area: Borders
    class: middle
    faith: 3
    force: 1
    finance: 3
    icon: camel
    flavor: There is a small idol in every saddlebag, and room for one more.
  - name: Unpaid Spears
    area: Borders
    class: lower
    faith: 2
    force: 5
    finance: 0
    icon: spartan
    flavor: Nine winters on the wall. The old gods have not written either.
