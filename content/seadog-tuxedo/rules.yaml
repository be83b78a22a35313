title: Rules
expressions: yes
subtitle: Pirate penguins, sun wizards and a ship that melts
booklet: true
template: rulebook
contents: yes
with: {type_size: 11pt, folded_size: 11.4pt}
theme:
  styles:
    body: {size: 10pt, leading: 1.34}
    subheading: {size: 11pt}
    heading: {bold: false, size: 21pt, tracking: 3%}
    table: {size: 9.5pt}
sections:
  - heading: Previously, in Arctica
    icon: iceberg
    text: |
      You are a **pirate penguin**. You live in a castle of ice, sail an iceberg fitted with laser sharks, and fear nothing except being called adorable.

      Far to the south lie the **Summer Isles**, where sun-worshipping **shaman-wizards** press glowing sungrapes into the Essence of Dawn. It gives them long life and fire magic, which they use to push everyone else around. Pirates call it **Dawnwine**, and steal it. The catch is that the sea down there is warm, and your ship is frozen water.

      Play it like a Saturday-morning cartoon made to sell action figures. And understand this: it is **not funny**, and it is **not cute**. The game master (GM) must scowl at every smirk. Anyone who cannot stop giggling fetches the snacks.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Set the table
    icon: island
    text: |
      1. Use a table that can get wet, near the freezer. Fill the ice trays the night before.
      2. Group the Summer Isles at one side. The GM sits behind them, and plays the wizards.
      3. Players sit at the far side, with the **Arctic** marker, the ruler and four six-sided dice (d6).
      4. Everyone needs a small glass, and every pirate some gear: a hat or an eyepatch. A baseball cap will do, worn backwards.
      5. Choose your Dawnwine: something with a kick, such as fiery ginger ale or root beer. (The designer’s grown-up pirates use cheap gold rum.)
  - note: >-
      <ruling> **Ruling.** Put the nearest island about 12 inches from the Arctic, and the Fortress about 24. Cover the
      markers and the ruler with clear tape, or slip them into sandwich bags.

  - {wide: true, use: table-plan}

  - heading: Make a character
    icon: pirate-hat
    text: >-
      There are no numbers and no character sheet. You have a **badass** trait and a **sweet** one, and just one of them
      is in charge at a time. Everybody starts badass. Keep that side of your mode card up and your gear on; when you
      turn sweet, flip the card and take the gear off (or turn the cap forwards).
    table: traits
    columns: [name, kind, meaning]
  - text: >-
      All that you choose is an **Idiom**: your gimmick, which your name should give away. A penguin’s is something dark
      and tormented, worn as an emblem on the belly. A wizard’s has to do with fire or the sun, and is stitched on the
      back of a red robe. Write it on your card. If you are stuck, roll:
    table: idioms
    columns: [roll, penguin, wizard]
  - text: >-
      Two of the cast have crossed sides. **{{ modes['Isabel'] }}** sails with the penguins, and is best in a player’s
      hands. **{{ cast['Gregory'] }}** serves the wizards, and usually belongs to the GM. In a big group, some players
      can be wizards too.
  - {wide: true, use: line-up}

  - heading: Take turns
    icon: chat-bubble
    text: >-
      Go round the table. On your turn, say briefly what your character does. If it would fit in the cartoon, **it
      works**: swing from the chandelier, surf on the barrel. The one limit is that you never narrate for someone else’s
      character, so a fight is a duel of stunts and dodges, until somebody shouts [a challenge](#challenge).
    note: <ruling> **Ruling.** The GM opens each scene, and says when it is over. Play passes to the left.

  - heading: Challenge!
    icon: rolling-dices
    use: challenge
  - note: >-
      <ruling> **Ruling.** The designer says to roll as in Risk, so only the narrator’s higher die counts, and ties go
      to the challenger. Sweet characters cannot challenge.
  - subheading: For example
    text: |
      *{{ cast['Black Death'] }}:* “I hook the cask with my cutlass and ride it down the temple steps.”

      *The GM:* “Cute trick, pirate!”

      {{ cast['Black Death'] }} rolls 1 and 4. If the GM rolls 3 or less, the pirate tells it again, and may have the cask skittle a row of wizards. On 4 or more the GM tells it: the cask stops dead, and a small round penguin bounces down every step, squeaking. Off comes the hat.
  - use: book/figure
    with:
      width: 72mm
      pictures:
        - {image: card:modes/Pirate Penguin, caption: Before the challenge}
        - {image: "card:modes/Pirate Penguin#back", caption: And after it}

  - heading: Dawnwine
    icon: grapes
    text: >-
      Each character carries one bottle, and your glass shows whether it is full. Wizards begin each episode with a full
      one, unless the plot says that supplies are short. Fill yours when your character gets hold of some. Drink it when
      your character does, and at no other time.
    use: dawnwine
  - note: >-
      <ruling> **Ruling.** Pirates and {{ cast['Gregory'] }} begin with empty glasses. Count only your own turns,
      starting with the one in which you drink. In a clash, compare high die with high die, and low with low.

  - heading: Cute and Decent
    icon: heart
    text: |
      While you are sweet, you take your turns as usual, but **nothing daring is allowed**. You may run away. Otherwise, be as innocent as you can. In return:

      - **Nobody can challenge you, or really hurt you.** Wizards go soft over a cute penguin, and the pirate code protects decent folk.
      - **People like you**, as they never like a pirate or a wizard. Humans rush to help the Cute, though wizards resist, and can frighten them out of it. Penguins and humans deal fairly with the Decent, though pirates will still rob them.

      You are easy to **capture**, unless your friends shield you. Prisoners are embarrassed, never mistreated: they dance, wait at table or sit in the dungeon until they are swapped for other captives, Dawnwine, treasure or secrets. A penguin on the altar is always rescued. Whoever walks the plank is always fished out.
  - subheading: Getting your badassitude back
    text: >-
      Wait for the scene to end, rejoin your own side, and spend a scene on the ceremony. Wizards solemnly ask the
      Sun-god’s favor again. Pirates dress their mate in the proper gear, and the whole table roars “Arrrrrr!”

  - heading: The iceship
    icon: melting-ice-cube
    wide: true
    text: >-
      Any iceberg becomes a ship in a few scenes, given sails. In the north it lasts for ever, and you need no ice. When
      the crew heads south, set **a real ice cube** at the Arctic marker (half-moon cubes look most like boats). It
      melts in real time, and nothing stops the clock.
    use: sailing
    with: {across: 3}
    note: >-
      <ruling> **Ruling.** A lucky iceberg starts at the Arctic marker, and costs at least one full glass.

  - heading: Nobody ever wins
    icon: tv
    text: |
      The show must be back next week. Whenever one side is about to win for good, or to change the world, the other side gets a **Rebuttal**: one small twist that undoes it. It may even let a sweet character do something badass.

      Is a penguin about to be sacrificed? The chanting cultists are the crew, standing on each other’s shoulders. Have the pirates burned the vineyards? The Sun-god has a box of seeds, and some hard words for the High Priest.

  - heading: Talk the talk
    icon: pirate-flag
    wide: true
    table: lingo
    columns: [name, when]

  - heading: Tonight’s episode
    icon: film-projector
    wide: true
    text: A plain raid is always enough. For a change, roll a d6.
    use: episode-guide
