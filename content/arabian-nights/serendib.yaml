title: Island of Serendib
template: conflict
origin: printkit
fields:
  name: {type: text, unique: true}
  type: [Enemy, Ensorcelled, Peril, Love, Accused, Misfortune, Task, Temptation]
  icon: icon
  text: rich
  staging: {type: rich, optional: true}  # a cue for how it looks on the ice
  adversity:                             # one number, or one for each Theme
    type: either
    of:
      - {type: int, min: 0}
      - {type: map, keys: {type: ref, to: themes}, of: {type: int, min: 0}, complete: true}
  bonus:
    type: map
    fields:
      amount: {type: int, min: 1, max: 3}
      themes: {type: list, of: {type: ref, to: themes, unique: true}, min: 1, max: 2}
      text: rich
  lead_in: {type: bool, default: false}  # shuffled in with the Conflicts, so it has their back
  island: bool                           # whether the card has its character on the Island
rules:
  - count: {min: 24}
    message: Add as many Serendib cards as you like. If you mean to play with fewer, lower this minimum.
  - name: six-lead-ins
    count: {min: 6}
    where: card.lead_in
    message: At least six cards lead to the Island, and the rest make up its own deck.
  - name: lead-ins-arrive
    where: card.lead_in
    each: card.island
    message: a card that leads to the Island must put its character there.
  - name: a-way-off
    check: cards | rejectattr('island') | length > 0
    message: some cards must lead off the Island.
cards:
  # Ways to the Island
  - name: The Island Dives
    type: Peril
    icon: sperm-whale
    text: >-
      The crew lit a cooking fire on what proved to be a fish. You are left with a washtub, and a current that sets
      toward Serendib.
    staging: The floor cloth is whisked away.
    adversity: {Jumps: 5, Footwork: 6, Spins: 4, Synchronization: 7, Spirals: 5, Lifts: 6}
    bonus:
      amount: +2
      themes: [Spins]
      text: You can hold on to anything.
    lead_in: true
    island: true
    origin: printkit

  - name: Carried Off by the Roc
    type: Peril
    icon: eagle-emblem
    text: >-
      Tying yourself to its leg seemed clever at the time. It has landed on Serendib, in a nest, beside an egg that
      is starting to crack.
    staging: Six skaters to each wing.
    adversity: 6
    bonus:
      amount: +2
      themes: [Jumps, Footwork]
      text: Heights are nothing to you.
    lead_in: true
    island: true
    origin: printkit

  - name: The Kaliph’s Envoy
    type: Task
    icon: tied-scroll
    text: >-
      You step ashore on Serendib with a letter and a hundred gifts for its king. The sea has spared the letter and
      one gift, the worst.
    staging: A grand procession of one.
    adversity: {Jumps: 7, Footwork: 5, Spins: 6, Synchronization: 4, Spirals: 6, Lifts: 7}
    bonus:
      amount: +2
      themes: [Synchronization, Lifts]
      text: Two courts now vouch for you.
    lead_in: true
    island: true
    origin: printkit

  - name: The River Under the Hill
    type: Peril
    icon: raft
    text: >-
      Your raft slides into a tunnel, and the roof comes down to meet you. Somewhere in the dark ahead is Serendib,
      and the roar of a fall.
    staging: Blackout. Only the sound of blades.
    adversity: 5
    bonus:
      amount: +2
      themes: [Spirals, Lifts]
      text: Your hem is full of rubies.
    lead_in: true
    island: true
    origin: printkit

  - name: Banished
    type: Accused
    icon: island
    text: >-
      The sentence was to be put ashore wherever the wind failed. It failed at Serendib, where a letter about you
      has already arrived.
    staging: The company turns its back, in a wave.
    adversity: 4
    bonus:
      amount: +1
      themes: [Footwork, Synchronization]
      text: A new name and a clean start.
    lead_in: true
    island: true
    origin: printkit

  - name: The Portrait in the Bale
    type: Love
    icon: wood-frame
    text: >-
      You followed a painted face across the sea to Serendib. At the dock you learn that the picture is sixty years
      old, and its subject expects you.
    staging: A duet with an empty frame.
    adversity: {Jumps: 6, Footwork: 6, Spins: 5, Synchronization: 4, Spirals: 4, Lifts: 6}
    bonus:
      amount: +1
      themes: [Synchronization, Spirals]
      text: You make a wise old friend.
    lead_in: true
    island: true
    origin: printkit

  # On the Island
  - name: The Old One of the Sea
    type: Enemy
    icon: old-king
    text: >-
      You offered a frail stranger a ride across a stream. That was nine days ago, and the legs around your neck are
      like iron.
    staging: The longest lift in the show.
    adversity: {Jumps: 7, Footwork: 4, Spins: 6, Synchronization: 7, Spirals: 7, Lifts: 5}
    bonus:
      amount: +3
      themes: [Jumps]
      text: Unburdened, you all but fly.
    island: true
    origin: printkit

  - name: The Valley of Diamonds
    type: Peril
    icon: cut-diamond
    text: >-
      The ground is all gems and the walls are sheer. At dusk the serpents wake. For some reason, raw mutton is
      falling from the sky.
    staging: The mirror ball earns its keep.
    adversity: 7
    bonus:
      amount: +3
      themes: [Lifts]
      text: Your pockets are very full.
    island: true
    origin: printkit

  - name: The Giant’s Larder
    type: Enemy
    icon: cyclops
    text: >-
      Each evening it feels everyone’s ribs and picks the plumpest. You have always been thin, but only three of you
      are left.
    staging: Stilts, and two red-hot spits.
    adversity: {Jumps: 5, Footwork: 5, Spins: 7, Synchronization: 6, Spirals: 8, Lifts: 7}
    bonus:
      amount: +2
      themes: [Jumps, Footwork]
      text: You know a giant’s soft spot.
    island: true
    origin: printkit

  - name: The Elephants’ Court
    type: Accused
    icon: elephant
    text: >-
      A trunk plucks you from your tree and sets you among acres of bones. The herd stands round, waiting for you to
      answer for all hunters.
    staging: A slow ring of grey, closing.
    adversity: {Jumps: 8, Footwork: 7, Spins: 6, Synchronization: 5, Spirals: 4, Lifts: 7}
    bonus:
      amount: +3
      themes: [Spirals]
      text: The herd recalls your vow.
    island: true
    origin: printkit

  - name: Till Death, and After
    type: Love
    icon: tombstone
    text: >-
      You have married well here. Only when your spouse starts to cough does anyone mention that couples share a
      funeral.
    staging: A wedding march, slowing down.
    adversity: 6
    bonus:
      amount: +2
      themes: [Footwork, Spins]
      text: No pit can hold you now.
    island: true
    origin: printkit

  - name: The Town of Apes
    type: Misfortune
    icon: gorilla
    text: >-
      At sunset the townsfolk take to their boats and leave the streets to the apes. You overslept, and the apes
      have made you harbour master.
    staging: Coconuts from all directions.
    adversity: {Jumps: 5, Footwork: 4, Spins: 5, Synchronization: 3, Spirals: 6, Lifts: 5}
    bonus:
      amount: +1
      themes: [Jumps, Synchronization]
      text: Whistle, and a troop comes.
    island: true
    origin: printkit

  - name: The Three Princes’ Camel
    type: Task
    icon: camel-head
    text: >-
      From its tracks alone, you described a lost camel down to the missing tooth. Its owners conclude that you have
      it. Find it by dusk.
    staging: Read the tracings on the ice.
    adversity: {Jumps: 6, Footwork: 5, Spins: 3, Synchronization: 5, Spirals: 6, Lifts: 6}
    bonus:
      amount: +2
      themes: [Spins]
      text: You find things unsought.
    island: true
    origin: printkit

  - name: The Footprint on the Peak
    type: Task
    icon: mountaintop
    text: >-
      A dying pilgrim begs to see the holy summit. There are five thousand steps, the rains have begun, and you have
      only your back.
    staging: One climbing curve, rink-long.
    adversity: {Jumps: 6, Footwork: 8, Spins: 5, Synchronization: 6, Spirals: 4, Lifts: 6}
    bonus:
      amount: +2
      themes: [Spins, Spirals]
      text: You have seen it from above.
    island: true
    origin: printkit

  - name: The Feast of Forgetting
    type: Temptation
    icon: fruit-bowl
    text: >-
      Your shipmates ate the sweet rice, and now graze contentedly in a pen. You are so hungry, and the cook is so
      kind.
    staging: The chorus sinks to all fours.
    adversity: 5
    bonus:
      amount: +2
      themes: [Jumps, Spins]
      text: Hunger has sharpened you.
    island: true
    origin: printkit

  - name: The Karkadann
    type: Enemy
    icon: rhinoceros-horn
    text: >-
      It can carry an elephant on its horn and not notice. It has noticed you, though, and the only tree is a
      sapling.
    staging: The resurfacing machine, in costume.
    adversity: {Jumps: 6, Footwork: 4, Spins: 6, Synchronization: 8, Spirals: 7, Lifts: 6}
    bonus:
      amount: +2
      themes: [Jumps, Lifts]
      text: Its horn makes a fine lance.
    island: true
    origin: printkit

  - name: The First Saddle
    type: Task
    icon: saddle
    text: >-
      Nobody here has seen stirrups, and the king wants a set by the parade. The royal mount was sired by a stallion
      of the sea.
    staging: A bucking solo, with spray.
    adversity: 4
    bonus:
      amount: +1
      themes: [Jumps, Lifts]
      text: Every noble wants one.
    island: true
    origin: printkit

  - name: The Pearl Diver’s Shadow
    type: Ensorcelled
    icon: oyster-pearl
    text: >-
      You brought up the great pearl, but your shadow stayed below as a pledge. With every tide, a little more of
      you goes to join it.
    staging: Your spotlight lags, then sinks.
    adversity: 5
    bonus:
      amount: +2
      themes: [Footwork, Spirals]
      text: Your shadow runs errands.
    island: true
    origin: printkit

  # Ways off the Island
  - name: A Ride with the Winged Folk
    type: Peril
    icon: angel-wings
    text: >-
      Each spring the townsfolk sprout wings, and one agrees to carry you off the Island if you keep silent. Then
      you hear the angels sing.
    staging: A throw, with nobody to catch.
    adversity: {Jumps: 7, Footwork: 6, Spins: 4, Synchronization: 5, Spirals: 6, Lifts: 7}
    bonus:
      amount: +3
      themes: [Spirals]
      text: You still hear that music.
    island: false
    origin: printkit

  - name: Your Own Cargo
    type: Accused
    icon: wooden-crate
    text: >-
      The ship that bears you away holds bales marked with your name. The captain saw their owner drown, and hates
      impostors.
    staging: Act out the whole tale, at speed.
    adversity: {Jumps: 7, Footwork: 5, Spins: 5, Synchronization: 4, Spirals: 5, Lifts: 6}
    bonus:
      amount: +2
      themes: [Synchronization, Lifts]
      text: Your goods have tripled in price.
    island: false
    origin: printkit

  - name: Rescued by Pirates
    type: Enemy
    icon: pirate-flag
    text: >-
      Serendib drops astern before you notice the flag. They cannot agree whether to ransom you, drown you or make
      you captain.
    staging: A hornpipe along a plank.
    adversity: 5
    bonus:
      amount: +2
      themes: [Jumps, Footwork]
      text: You fight like a corsair.
    island: false
    origin: printkit

  - name: The Threadbare Carpet
    type: Misfortune
    icon: red-carpet
    text: >-
      It flew well enough as far as the open sea. A thread has snagged on a palm back on the Island, and the carpet
      is getting shorter.
    staging: Less and less room to stand.
    adversity: 4
    bonus:
      amount: +1
      themes: [Footwork, Spins]
      text: You can balance on a thread.
    island: false
    origin: printkit

  - name: The King’s Reply
    type: Task
    icon: jeweled-chalice
    text: >-
      You are sent home with a cup cut from one ruby, brim-full. Not a drop may spill before the Kaliph drinks. Here
      comes the monsoon.
    staging: Whatever happens, keep it level.
    adversity: {Jumps: 8, Footwork: 6, Spins: 5, Synchronization: 6, Spirals: 7, Lifts: 5}
    bonus:
      amount: +3
      themes: [Synchronization]
      text: You may ask one royal favour.
    island: false
    origin: printkit

  - name: Home, Twenty Years Late
    type: Misfortune
    icon: sands-of-time
    text: >-
      It felt like a single season on Serendib. In your own street, strangers are holding the yearly feast in your
      memory, and getting it all wrong.
    staging: The opening number, in grey wigs.
    adversity: 6
    bonus:
      amount: +2
      themes: [Synchronization, Spirals]
      text: Someone kept a lamp lit for you.
    island: false
    origin: printkit
