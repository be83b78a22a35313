title: Minions
expressions: yes
size: index-3x5
template: minion
back: {template: night, text: Minion, sky: slate, sun: slate 55%, rock: ink, water: frost, foam: slate, lettering: ink}
fields:
  name: {type: text, unique: true}
  kind: text
  icon: icon
  strength: {type: ref, to: strengths}
  description: rich
  test: {type: rich, optional: true}  # origin: printkit. A scene for the GM, to strain the company's Trust.
rules:
  - count: {min: 10}
    message: Add as many minions as you like. If you mean to play with fewer, lower this minimum.
cards:
  - name: Yuki-Onna
    kind: Winter ghost
    icon: yuki-onna
    strength: strong
    description: >-
      The Witch’s consort, lovely and frozen through. Of her many spells she likes best the charm that turns a blade on
      a friend, or on its owner. Cornered, she melts into white mist.
    test: She whispers to one ronin, and lets the rest see her do it.

  - name: Giant
    kind: Sleeper in the mountain
    icon: giant
    strength: unbeatable
    description: >-
      It lies in a cave in the mountain’s flank, and you might take its breathing for the wind. It wakes when the
      fortress needs defending.
    test: All could get past, if one stayed behind to draw its eye.

  - name: Jikininki
    kind: Zombies
    icon: shambling-zombie
    strength: able
    description: >-
      Dead, and hungry for the dead. They shuffle after the Witch’s other servants, and eat whatever bodies are left
      lying.
    test: They only want the wounded one. The rest may walk on.

  - name: Kijo
    kind: Ogres
    icon: ogre
    strength: strong
    description: >-
      A small squad of ogres, at the Witch’s command. The floorboards tell of their coming long before the lanterns do.
    test: It takes two to hold the door, and one must let go first.

  - name: Nioo
    kind: Guardian spirits
    icon: nioo
    strength: strong
    description: >-
      Ferocious spirits who stand watch over the Witch in person. Where you find them, you are very near the end of the
      climb.
    test: They bow to one of the company, and stand aside.

  - name: Oni
    kind: Demons
    icon: oni
    strength: able
    description: >-
      Almost human, until you count three eyes and see the horns, the wide mouth and the talons. They can fly, and they
      fight in a frenzy.
    test: One snatches up a ronin. Another takes the food. Chase which?

  - name: Kumo
    kind: Giant spiders
    icon: hanging-spider
    strength: able
    description: >-
      That heap of filthy clothes in the corner is a spider as big as you are, with its legs tucked in, waiting for
      someone to step closer.
    test: Tell just one player that the rags moved.

  - name: Tengu
    kind: Foot soldiers
    icon: tengu
    strength: able
    description: >-
      Long-nosed, beak-mouthed forest folk who hunt strays by night. The Witch’s power has drawn them here in droves.
      They are dim, but they can fight.
    test: A captive blurts out that one ronin was expected.

  - name: Tokutaro-san
    kind: Enchanted doll
    icon: doll
    strength: weak
    description: >-
      A little child, you think, until you are near enough to see the cloth and stitches. {{ minions['Yuki-Onna'] }}’s
      servant never fights, but makes all the mischief it can.
    test: One ronin’s keepsake turns up in another’s sleeve.

  - name: Yasha
    kind: Vampire bats
    icon: swamp-bat
    strength: weak
    description: >-
      Undead bats, each as big as a heron and thirsty for blood. They roost all through the mountain, in thrall to the
      Witch.
    test: The swarm puts out the light. In the dark, a blade cuts someone.
