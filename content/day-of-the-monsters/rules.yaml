title: Rules
expressions: yes
subtitle: No dice. No turns. No time to think.
booklet: true
template: rulebook
contents: no   # they would give the secret away
with: {type_size: 10.5pt, folded_size: 11.2pt}
theme:
  styles:
    body: {size: 10.5pt, leading: 1.3}
    heading: {bold: false, size: 19pt, tracking: 3%}
sections:
  - heading: Good morning, Texas
    icon: sunrise
    text: |
      Last night a giant monster fell on the little town of Creeper Creek, and the military answered with a nuclear strike. What is left is an island: hot, overgrown, radioactive, with an enormous carcass lying across it.

      You slept through that. What wakes you, at first light, is the neighbours. They are coming through the window, and they mean to eat you. **Stay alive, find the others, and get off the island.**

      One of you is the game master (GM), who plays the island and everything on it. The rest are townsfolk.
    note: A trefoil <ruling> starts each ruling that this kit makes where the original is silent or unclear.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components
    with: {but: [reference, enemies]}

  - heading: How to play
    icon: film-projector
    text:
      - "**Try anything.** The players supply the ideas. The GM decides how real the world is, and what comes of them."
      - "**Be in the same movie.** Play it as grim or as silly as the group likes. If one character does not fit, talk it over and change them."
      - "**Be clever.** A good idea earns a reward. A brilliant one earns a magnificent disaster."
      - "**Be quick.** In a gunfight, your speed at the table is your character’s speed. Nobody rolls, and nobody waits for a turn."
  - text: >-
      <ruling> Before you start, agree how gory it may get. Anyone may call “Cut!” to stop the action. Mime from your
      seat, with empty hands, and touch nobody.

  - heading: Your survivor
    icon: western-hat
    text: |
      Be any human being, with any past, temper and trade that the GM accepts. Think of the ordinary people in a zombie or outbreak film, or play yourself as a Texan.

      Fill in a **profile sheet**: names and aliases, background, a history if you like, looks and personality in detail, and lists of skills, capabilities, knowledge and equipment. The aim is to know what you can and cannot do. Work with the GM until you have both strengths and weaknesses, and will neither carry the group nor be dead weight.

      Agree what is near you when you wake. **Nobody wakes up armed**, however well prepared. The nearest gun may be in the next room or three miles off; that is up to the GM.

  - heading: Fighting
    icon: crosshair
    text: |
      A fight can start at any moment, and runs in real time. Point a finger, shout “BANG!”, and say where you aim and which way you dive. Sound effects and gestures keep everyone in the same second. The GM says at once what happens.

      Anything is a weapon: a fist, a pickup, the landscape, a fellow survivor. You may turn on each other, too, and a stab in the back usually works unless the victim is just as jumpy as you.

      <ruling> Wounds are told, not counted. Note them on your sheet and act them out. If you die or mutate, help the GM with the monsters, or come back as another survivor.

  - heading: Guns
    icon: revolver
    wide: true
    use: armoury
  - use: gun-notes
  - text: |
      **Several targets.** Shots fired at once may be split between targets. The more targets and the more hurry, the fewer hits and the lighter the wounds.

      <ruling> There is a card of each gun for every player, and two of one that is mounted. Take a gun’s card when you find it, and tick a box in pencil for each shot or burst. An outlined group, or a box on its own, is the most that you can fire at once. Two short bursts make a long one, and three seconds of unbroken fire use a burst. To reload, find ammunition and erase the ticks, while the fight goes on around you.

  - heading: How it sounds
    icon: clapperboard
    use: book/figure
    with:
      image: card:guns/Revolver
      caption: Jo ticks {{ guns['Revolver'].at_once }} boxes.
      side: right
      width: 30mm
      text: |
        **GM:** Something snuffles behind the feed store. Boots. The door bangs op—

        **Jo:** BANG BANG BANG! {{ guns['Revolver'] }}, all three, chest high!

        **GM:** You were first, so the pig soldier drops. Two more behind it, rifles coming up. Lee?

        **Lee:** I, um, is there a—

        **GM:** BLAM! Too slow. Your leg folds under you.

        **Ash:** I slash the feed sacks and kick the fan on!

        **GM:** Beautiful. They are blind and sneezing in a cloud of grain dust. Then the old fan throws a spark.

  - new_page: true
    wide: true
    use: keep-out
    with:
      title: Players, stop here!
      words: The rest of this booklet, the reference sheet and the enemy cards are for the game master alone.
  - heading: There is no way out
    icon: island
    text: |
      Nobody leaves the island. Rafts, stolen helicopters, calls for help and long swims all fail. Never say so: their frantic attempts are most of the fun.

      A hideout holds while they defend it, but every fort is breached in the end. Any car, jeep or truck that they drive is a fireball waiting to happen.

      Fill each scene with things to grab, things to fear and nasty surprises. Judge by who spoke first and how good the idea was, and keep the pace up. A fight has gone well if it leaves the table breathless and suspicious.

      <ruling> Times are the story’s, so skip ahead when things go quiet. End when the last survivor falls, or freeze the frame on one more hopeless plan.

  - heading: The day gets worse
    icon: stopwatch
    use: timeline
    with: {of: escalation}

  - heading: Things that move
    icon: gas-mask
    use: bestiary
  - text: >-
      {{ enemies['Muties'] }} are not undead; they are hard to kill because this is that kind of movie. Raw recruits
      among the {{ enemies['Goblins'] }} are sick at the sight of a half-eaten body, and one who is bitten can wreck a
      whole squad. Their vehicles give them speed and excellent cover. A **BFG** is a
      {{ guns['Mounted Machine Gun'] | lower }}.

  - use: book/figure
    with:
      pictures: [{image: card:enemies/Muties}, {image: card:enemies/O.R.C.s}, {image: card:enemies/Goblins}]

  - heading: Things that don’t
    icon: wolf-trap
    wide: true
    table: hazards
    columns: [name, text]

  - heading: Radiation
    icon: radioactive
    wide: true
    text: >-
      This is the deadliest thing on the island. Choose your moment to put a hot zone in their path, and let the signs
      come slowly. Radiation kills, but it mutates no survivor.
    use: stages
    with: {of: radiation}
    note: >-
      **The carcass** is fiercely radioactive, yet for some reason it neither kills visitors nor turns them. What
      happens there is yours to invent.

  - heading: Mutation
    icon: fangs
    wide: true
    text: >-
      A single bite from the {{ enemies['Muties'] }} is enough. Most victims do something foolish and are shot by their
      friends before the end. <ruling> Count the hour from the bite.
    use: stages
    with: {of: mutation, glow: hazard}
