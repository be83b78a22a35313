title: Rules
expressions: yes
subtitle: The Chronicles of the Immortals
booklet: true
template: rulebook
contents: yes
with: {type_size: 10pt, folded_size: 10.3pt}
sections:
  - heading: You are a god
    icon: emblem
    text: |
      A very junior one. The Ancient One has just thought you into being and put you in charge of something: torches, say, or minnows. Tend it well and you may one day be trusted with the stars.

      Each player is an **Immortal**. Together you defend Reality from Daemons, renegades and stranger things; each of you also seeks more Life Force and a higher Status. One more person, the **Chronicler**, sets the scene, plays everyone else and has the last word on the rules. A session lasts one to three hours.
  - note: |
      **Settled here.** In places the original is silent, or gives two answers. A note like this one says what this kit chose. Your table may choose otherwise.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Setting up
    icon: rolling-dices
    text: |
      Each player takes a character sheet, a reference, a Timeline, one card of each Influence and counters: ten of each Influence and eight Ambrosia. The Chronicler takes a Timeline, the remaining counters and all the fives.

      Put a coin on Round 1 of each Timeline, and at least ten six-sided dice within reach. Pour everyone a drink: water will do.

      To start at once, two players can take the cards of {{ immortals['Gok'] }} and {{ immortals['Shartu'] }}. {{ immortals['Bhera'] }} and {{ immortals['Fotis'] }} are for the Chronicler.

  - heading: The Influences
    icon: dawn
    text: Everything is made of {{ influences | length }} Influences, and you command them all. The one you favour tends to shape your temper and your duties.
  - use: influence-list

  - heading: The Birthing
    icon: sprout
    use: birthing

  - heading: A Round of play
    icon: scroll-quill
    text: Everyone has one **Action** in a **Round**, and ten Rounds make a **Turn**. Each Round has six steps.
  - use: phase-list

  - heading: Points and the Timeline
    icon: hourglass
    text: |
      Keep a counter for each Influence Point on your sheet. These are your **Stash**, and their total is your **Current Life Force**. You can never spend more than you hold.

      When you spend or lose points, or play an Influence Card, lay them on the current Round of your Timeline (a card goes at the side, one corner on the strip). As each Round begins, move the coin down and take back whatever lies there. After Round 10 comes Round 1, so things are gone for exactly a Turn.

      When a loss lasts a stated number of Rounds, count that far ahead and put the counter there instead. Past ten, pencil in the extra laps.
  - note: |
      **Settled here.** The original also says that one point returns each Round. This kit uses the Timeline alone; for a gentler game, use both. When a cost names no Influence, pay from any.

  - heading: Rolling dice
    icon: dice-six-faces-six
    text: |
      {{ dice['Roll'].text }} Each six is a success.

      **The better roll** is the one with more sixes. If those are level, match the highest dice, then the next highest, until one differs. If either side runs out of dice first, it is a tie.

      **With an empty Influence** you have no dice to defend it. Buy them with another Influence, at 2 points a die.

      **The Platypus.** Roll nothing but ones and you have botched it as only a god can. Narrate the mishap, and lose half your current points in that Influence.
  - note: |
      **Settled here.** You roll current points, not full ones. Ties go to the defender in every contest, as they do in a Challenge. Round every halved loss down.

  - heading: Difficulty
    icon: mountaintop
    text: When nobody opposes a task, the Chronicler names an Influence and a **Difficulty Target**, the number of sixes you need. Only a Platypus fails an Easy task. If you fail, lose points of that Influence equal to the Target.
  - use: difficulty-table
  - text: |
      **Raising a Target.** Any other Immortal may spend points to make your task harder, paying for each level in turn: Challenging to Titanic costs both the Herculean and the Titanic price.

      **Linking.** Immortals may pool one Influence in a single roll. First they pay points equal to the Target, shared as they like; then they roll what is left. Linking is free for an Easy task or a Life Force Attack, but then each member suffers any loss in full. A chosen leader controls whatever is made or possessed.
  - note: |
      **Settled here.** A failure costs the whole Target, as the original's rule reads, though its example charges only for the missing six. Its “Initiative Points” are taken to be Influence Points.

  - heading: Normal Actions
    icon: hand-of-god
    use: action
    with: {name: Create}
  - text: You know at once when one of your creations is in danger, and may help it or not. If another Immortal changes it, it becomes theirs.
  - use: action
    with: {name: Possess}
  - text: |
      Anything can be possessed, whoever made it. Fail twice with the same target and it is proof against you, unless an Immortal of higher Status takes it and hands it over. A host's body can be hurt, unless you shield it for 1 point of your Primary Influence each Turn. To leave, you must Abrogate.
  - use: action
    with: {name: Assault}
  - text: |
      *{{ immortals['Gok'] }} ({{ influences['Dawn'] }} 5) Assaults {{ immortals['Shartu'] }} ({{ influences['Dawn'] }} 3) and rolls 6, 4, 4, 3, 1. {{ immortals['Shartu'] }}'s 6, 6, 2 has more sixes. It is Round 2, so one of {{ immortals['Gok'] }}'s {{ influences['Dawn'] }} counters goes on Round 5.*
  - use: book/figure
    with:
      width: 80mm
      pictures: [{image: card:immortals/Gok, caption: The attacker}, {image: card:immortals/Shartu, caption: The defender}]
  - note: |
      **Settled here.** To possess a sentient host, roll against a Target set by the Chronicler, usually Challenging. An Assault's loss lasts as its rule says, though the original's sample game makes it a whole Turn.

  - heading: Special Actions
    icon: gauntlet
    use: action
    with: {name: Abrogate}
  - text: |
      A sentient host survives your leaving, but in anguish, and perhaps marked in body. Careless Abrogation can bring you before [the Council](#the-council-of-the-divinities). If you are Suspended, Dissipated or drained to zero, everything you made or hold is Abrogated.
  - use: action
    with: {name: Challenge}
  - text: |
      You may play all your cards in one Round. If you pay to replay your Primary card and win, you get that point back; the card still goes out again.

      You cannot Challenge a Life Force Attack, an Immortal who Abrogates their own creation, or an Assault on yourself, though a friend may Challenge that Assault for you.

      *{{ immortals['Shartu'] }} Challenges {{ immortals['Gok'] }} with {{ influences['Island'] }}, and rolls 5, 4, 2, 2. {{ immortals['Gok'] }} has two dice. A 6, 1 would win outright; 5, 4 would tie, and so win; 4, 4 would lose.*
  - use: action
    with: {name: Life Force Attack}
  - text: |
      Back from Suspension, you may try to reclaim one creation or Possession each Round. A Platypus in this fight loses it, and costs half your Current Life Force as well.
  - note: |
      **Settled here.** Rolling points in a Life Force Attack does not spend them. The target of a lost Challenge keeps every point, as the rule says, though the sample game takes one. The Chronicler's characters may Challenge too: pencil their cards on the Timeline.

  - heading: Bodies and mortals
    icon: caveman
    text: |
      Your body is a costume. Harm to it means nothing, and mending it is free.

      Striking a mortal is an Easy task, and does as much harm as you choose, though others may Challenge it or raise the Target. An Assault works on mortals too, but it shows the gods' hand, and nearly always earns a summons from the Council. A Create and 1 point of {{ influences['Breath'] }} restores anything that an Immortal destroyed by force.

      A mortal who drinks Ambrosia lives for ever, and not even a god can wound them. Whoever helped them to it can expect to lose Status, and to be sent to put things right.

  - heading: Falling to zero
    icon: vortex
    text: |
      With no Life Force left you fall into the Void, where you cannot act and no points return. One vial of Ambrosia brings you back whole. Or another Immortal may spend 1 point of each Influence, after which your points return as usual. You may also retire, and make a new god.
  - note: |
      **Settled here.** The original names a second price for a rescue: points equal to the fallen one's Static Life Force, shared among the helpers. Keep that for undoing a Dissipation, which is work for Titans.

  - heading: Ambrosia
    icon: ambrosia
    text: You may use the nectar of the gods only during play, and only once in three Turns. When your Immortal drinks, take a sip too.
  - use: draught-table
  - text: |
      **Earning it.** Once in a game, each player may award a vial to another for fine play. After a session everyone gains 3, and the Chronicler may give 1 more to a player who shone. Finding any in the story should be rare: gods go to war over it.
  - note: |
      **Settled here.** One use may be any number of vials. Both kinds of boost last a Turn. Awards come from the supply, not from the giver.

  - heading: Status and Patronage
    icon: laurel-crown
    text: Your Influences at full strength add up to your **Static Life Force**, which sets your Status. As you grow, keep your Primary Influence highest; if it began in a tie, put it ahead.
  - use: status-ladder
  - text: |
      **Losing a Patronage** costs 5 Life Force for good: 2 from your Primary Influence and 1 from each other. If your Primary is now below another, you are on **Probation** until it draws level: you cannot rise in Status, and may be given a Watcher. A fall in Status costs no further Patronages. Once you have earned the 5 back, ask the Council for a new Patronage of the same rank.
  - note: |
      **Settled here.** Each new Status brings one grander Patronage, as {{ immortals['Bhera'] }}'s and {{ immortals['Fotis'] }}'s titles suggest. Only these carry the penalty, not things that you Create in play. No Influence drops below 1 for good: take that point from your highest.

  - heading: The Council of the Divinities
    icon: ionic-column
    text: |
      Thirteen Immortals judge the rest: two of each Status, and the **Lord Primate**, now {{ immortals['Bhera'] }}, whose word is final. They try gods who neglect a Patronage, upset the balance of things or keep tampering with Time. Sentences run from a scolding, through lost Status and Suspension, to Dissipation.

      Any player may appeal to the Council at any time, and anyone may narrate its business, but the Chronicler always plays the Lord Primate. Try to give one player's Immortal a seat.

  - heading: For the Chronicler
    icon: quill-ink
    text: |
      Come with a situation and a goal. Lay out both, then let the players find their own way. You may overrule or add to what they narrate, but do it seldom, and listen before you judge. You may play an Immortal too, and earn Ambrosia as the players do, so long as it neither speaks for the group nor gets favours.

      Immortals cross Time as easily as space, so a story can go anywhere. Trouble comes in three kinds.
      - **Daemons** are Immortals who serve only their own appetites. They hide in the Abyss, where none can track them, and are said to plan a feast on the Ancient One.
      - **Aberrant Immortals** meddled too much and are dodging the Council. Many keep going back to undo one mistake, fraying Reality each time.
      - **Beings** are all the rest, from mages drunk on Ambrosia to Death itself, which makes nothing, fears nobody, and can drain even a god.

  - heading: A first scenario
    icon: scroll-unfurled
    subheading: Oh Where Oh Where Has My Ambrosia Gone?
    text: |
      Vials are vanishing from the gods' own stores. Meanwhile mortals who cannot die have banded together to overthrow nations, and someone has taught them to leap through space and Time. Stop them, catch the Immortal behind it, and leave history in one piece.
  - origin: printkit
    text: |
      Offer these leads in any order.
      - Something in each player's Patronage has stopped dying, and the rest of Creation is suffering for it.
      - One battle has been fought eleven times on the same afternoon. The soldiers are starting to remember.
      - In every robbed cellar lies a tiny, clear wing.
  - use: foe-table

  - heading: Glossary
    icon: open-book
    use: terms
