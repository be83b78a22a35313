title: Rules
expressions: yes
subtitle: A story game of lost shadows and the harm they do
booklet: true
template: rulebook
contents: yes
with: {type_size: 12.5pt, folded_size: 11.5pt}
theme:
  styles:
    body: {size: 11.5pt}
    subheading: {size: 12pt}
    heading: {bold: false, size: 18pt}
    table: {size: 10pt}
sections:
  - text: |
      On this continent magic is in everything: wind, well water, the person beside you. Now and then it draws out the worst in a mage, and that worst walks off by itself with half their power.

      It happened to you. Your shadow has left wounds, soured friendships and spoiled spells behind it, and putting them right is your work. There is no game master. You invent the world by writing on the cards, and take turns making trouble for each other.
    note: >-
      The original is a short first draft. A quill <ruling> starts each ruling that this kit makes where the draft is
      silent or unclear. Change any that your table dislikes.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Setting up
    icon: cowled
    use: setup
  - text: <ruling> Your [trait](index:) has no number. It tells the others what kind of trouble to make for you.
    table: disciplines
    columns: [icon, name, reach]

  - heading: Taking a turn
    icon: hourglass
    use: steps
    with: {of: turn}
  - text: |
      An **[attack](index:)** need not be violent: it is any scene that puts a mage on the spot. [Allies](index:) who join it may use their own Spells and Items.

      <ruling> Whoever last stood in the dark goes first. A mage’s pawn moves to each scene that they are in. Once in a scene, the attacked mage may lead it to a neighbouring Location. Until there is a Location, scenes happen on the road.

      <ruling> When the pile runs out, shuffle the discards into a new one. A card keeps what is written on it, so tell how it came back. With nothing to draw, skip that step.

  - heading: Writing the cards
    icon: quill-ink
    text: >-
      Fill in a blank card as you play it. Its **[Value](index:)** <value> is how much it matters to the story. The line in
      italics is only a prompt: follow it or ignore it.
  - subheading: Locations
    text: |
      Give it a name, a type in a word or two (city, village, forest, swamp), the magics that it favours, and a problem. Split the points at its bottom right between Offense and Defense; only a place that is itself dangerous has any Offense. Make the land hang together: a glacier beside a jungle needs a reason.

      <ruling> Ring one or two magics. Lay the card edge to edge with another [Location](index:Locations); those that touch are **[neighbours](index:)**. Turn it to face you, as you control it until someone takes it from you.
  - subheading: NPCs
    text: |
      These are the people whom the mages meet. Write a name, a description of one or two words, an affinity for one magic, and a secret. Conditions sway an [NPC](index:NPCs), but while it is yours you decide how it reacts.

      <ruling> Tuck it under the edge of a Location, facing you. Players may read the secret; their mages have to find it out.
  - {wide: true, use: filled-in}
  - subheading: Items
    text: |
      An [Item](index:Items) is an artifact. Write a name, a two-word description, and special abilities up to its Value. Place it at a Location, where a mage who is attacked there may search for it.

      <ruling> One NPC anywhere on the table lets Items be played. A search that is opposed is a conflict with the Location. The finder carries the Item, and may use each ability once a scene.
  - subheading: Spells
    text: |
      [Spells](index:) are your skills. Write a name, ring one magic, and add effects up to its level. A name that reads like a skill, such as *Track by Moonlight*, needs no effects at all, and each unused effect is a bonus.

      If most of the other players dislike a Spell, its effects or the use it is put to, they **[counter](index:Countering)** it and it is wasted.

      <ruling> Play a Spell on your turn, or from your hand in any conflict. It stays in front of you, to be cast once a scene. Discard it if it is countered.

      <ruling> It takes at least two voices to counter. With two players, an objection costs the Spell 1 Power in that conflict, and it stays in play.

  - heading: Conflicts
    icon: crossed-swords
    text: Most scenes end by talking. When one cannot, settle it with the cards.
  - use: steps
    with: {of: conflict}
  - text: >-
      <ruling> No dice are rolled: the draft names them but never uses them. A Spell’s **[Power](index:)** is the sum of these,
      and with no Spell you have none.
    use: power-table
  - text: |
      <ruling> **[Winning](index:)** does what you declared. With an effect that says so, it may add or remove a condition, or take control of a Location. Solve a Location’s problem, by talk or by conflict, and you cross it out and draw a card.

      <ruling> **[Losing](index:)** lets an NPC, Location or Shadow with any Offense strike back, once. It hits if its Offense is at least your Defense plus the Power of another Spell that you cast to ward it off. NPCs with {{ conditions['Hate'] }} attack the same way. A hit leaves you {{ conditions['Injured'] }} until a Spell mends you; you say how it happens.
  - wide: true
    note: >-
      **For example.** Isaude (Nature 3, Offense 1) wants a ferryman (Defense 7) to cross at night. She casts *Old
      Friend’s Voice*, a level 2 Nature Spell, and uses its one effect, *persuades*. Her rating of 3, the blank line
      and a marsh that favours Nature make Power 5. With her Offense that is 6, one short, until an ally conjures a
      light for the bow. That makes {{ 6 + ally_bonus }}, and they cross.

  - heading: Conditions
    icon: terror
    wide: true
    text: Put a token on the card for as long as the [condition](index:Conditions) lasts.
    use: condition-tokens
  - wide: true
    text: >-
      <ruling> A {{ conditions['Scared'] }} NPC’s player moves it to a neighbour when the scene ends, then takes the
      token off. Discard the dead, and lost Items. A {{ conditions['Destroyed'] }} Location keeps its Value and its
      place. An {{ conditions['Injured'] }} mage halves both stats too, but further injuries do not kill.

  - heading: Shadows
    icon: shadow-follower
    text: |
      [Shadows](index:) come filled in. You may play one only when the Locations, NPCs and Items on the table add up to the Value that it needs. Once played it could be anyone’s, and it will not keep still: after it is attacked, it moves as its **[whim](index:)** says.
  - text: |
      <ruling> Carried Items count towards the Value, and a Shadow stays even if the total later falls. Play it at any Location, and set that turn’s scene there. You speak for it, and break any tie in its whim. A whim always takes it to another Location, if there is one. Once the pile has run out, you must play a Shadow if you can.

      <ruling> To **[absorb](index:Absorbing)** a Shadow, win [a conflict](#conflicts) against it with any Spell that suits. The attacked mage may try first, and there is one attempt in a scene. Act out its **[amends](index:)** beforehand for a bonus. If you win, say how you know it for your own, and lay it by your character; nobody takes two. If you lose, it strikes back and then follows its whim.

  - text: <ruling> No mage can bring more than {{ shadows[0].unaided }} to a conflict unaided, so the strongest Shadows call for allies.
  - use: book/figure
    with:
      image: "card:shadows/The Hollow Crown#needs,defense,whim,amends"
      width: 66mm
      caption: 1 Value needed, 2 Defense, 3 whim, 4 amends
  - {wide: true, use: shadow-gallery}

  - heading: The end
    icon: sunrise
    text: |
      With your Shadow back, you choose what to be. Help the others to find theirs, stand in their way, or kill them: until a Shadow is found, no mage can kill another.

      <ruling> Only a mage who has absorbed a Shadow can kill, by declaring it and winning a conflict with an {{ conditions['Injured'] }} mage. A dead mage’s player still draws, plays and sets scenes.

      <ruling> The game ends when every living mage has a Shadow, or all agree that the rest never will. Go round once more: each of you tells of one thing that your mage mended, and one that stayed broken.

  - heading: Index
    icon: open-book
    wide: true
    use: book/index
