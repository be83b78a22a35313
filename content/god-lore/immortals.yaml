title: Immortals
expressions: yes
size: index-3x5
template: immortal
fields:
  name: {type: text, unique: true}
  icon: icon
  new: {type: bool, default: no}
  primary: {type: ref, to: influences}
  scores: {type: map, keys: {type: ref, to: influences}, of: {type: int, min: 1}, complete: true}
  life_force: {type: int, compute: card.scores | values | sum}
  status: {type: ref, to: statuses, compute: "statuses | selectattr('least', 'le', card.life_force) | max(attribute='least')"}
  create: {type: int, min: 0, default: 0}
  possess: {type: int, min: 0, default: 0}
  assault: {type: int, min: 0, default: 0}
  ambrosia: {type: int, min: 0}
  patronages: {type: map, keys: {type: ref, to: statuses}, of: text}
  form: rich
  story: rich
rules:
  - count: {min: 4}
    message: Add as many Immortals as you like. If you mean to play with fewer, lower this minimum.
  - name: primary-is-highest
    each: card.scores[card.primary] == card.scores | values | max
    message: The Primary Influence must be the highest, or tied for highest.
  - name: starting-points
    where: card.new
    sum: scores
    equals: starting_points
    message: A new Immortal has exactly {{ starting_points }} Influence Points.
  - name: starting-limit
    where: card.new
    each: card.scores | values | max <= starting_limit
    message: A new Immortal has no Influence over {{ starting_limit }}.
  - name: rating-limit
    each: max(card.create, card.possess, card.assault) <= rating_limit
    message: An Action Rating is +{{ rating_limit }} at most.
cards:
  - name: Gok
    icon: primitive-torch
    new: yes
    primary: Dawn
    scores: {Dawn: 5, Ice: 3, Island: 2, Breath: 3}
    ambrosia: 5
    patronages: {Demigod: Torches}
    form: Shaggy, heavy-browed and all muscle, with a huge stick that lights on command. One tap makes a pyre of a mortal.
    story: |
      But for {{ card.name }}, mortals would sit in the dark. {{ card.name }} finds this a pleasing thought and has it often, though the swagger fades near anyone two or more Statuses higher.

      {{ influences['Dawn'] }} is an odd home for a god who shuns risk and pulls strings from the shadows. The other Immortals think {{ card.name }} of little account, and those of {{ influences['Dawn'] }} will be friendly until the first blunder.

  - name: Shartu
    icon: circling-fish
    new: yes
    primary: Ice
    scores: {Dawn: 3, Ice: 4, Island: 4, Breath: 2}
    ambrosia: 8
    patronages: {Demigod: Minnows}
    form: Small and dark-skinned, in a white robe, with a storm of black curls and a glowing rod to shake at offenders.
    story: |
      A small fish among the gods, {{ card.name }} chose to look after small fish. Self-doubt has never slowed a decision made on their behalf.

      Some anglers once threw minnows on a fire for fun. {{ card.name }} grew one minnow by 2,000 percent, and on their next outing it ate them. The Council gave a mild reprimand, and tried not to laugh.

  - name: Bhera
    icon: polar-star
    primary: Ice
    scores: {Dawn: 19, Ice: 35, Island: 16, Breath: 15}
    create: +5
    possess: +2
    assault: +1
    ambrosia: 2
    waive:
      rating-limit: The designer gives this Immortal Create +5, one over the game's own limit, and the kit keeps it.
    patronages:
      Singular: Stars
      Titan: Wisdom
      Hierarch: Whales
      Sovereign: Licking
      Eternal: Snow Balls
      Demigod: Plankton
    form: Tall, pale and middle-aged, with white-blond hair. Such beauty kills half the mortals who see it, and binds the rest in service.
    story: |
      Among the eldest of the gods, {{ card.name }} has led the Council since {{ immortals['Fotis'] }} vanished. Few argue, and those of {{ influences['Ice'] }} least of all.

      {{ card.name }} is cold toward the other Influences, and watches {{ influences['Dawn'] }} closely: a greedy Eternal of {{ influences['Dawn'] }} once all but wiped out the Plankton. That Eternal is now Demigod of Seaweed.

  - name: Fotis
    icon: focused-lightning
    primary: Breath
    scores: {Dawn: 21, Ice: 16, Island: 27, Breath: 32}
    create: +1
    possess: +3
    assault: +4
    ambrosia: 9
    patronages:
      Singular: Lightning
      Titan: Music
      Hierarch: Squid
      Sovereign: Flowers
      Eternal: Cicadas
      Demigod: Whispers
    form: A handsome, golden-haired youth, dressed in light too bright to look at.
    story: |
      Said to be the first-born, patient {{ card.name }} pondered the Great Questions, hounded meddlers, and led the Council when it condemned the Daemons.

      {{ card.name }} set out to bring them to trial, and was dragged into the Abyss. Search parties find only Daemons. Rumour says that the Council had questions for {{ card.name }} too, and that the horde now has a leader.
