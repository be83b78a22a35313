title: Rules
booklet: true
template: book
sections:
  - use: chapter
    with: {title: Before the Climb, kanji: 浪人, line: "Who you are, and how the game is played"}
    wide: true
    new_page: true
  - heading: The story
    text: >-
      You are **ronin**: samurai without a master, in a Japan where the old tales are true. You have lost your place in
      the world, and someone has offered enough money to buy it back. All you must do is kill the Mountain Witch, in the
      company of strangers as desperate as you. It has not escaped you that fewer survivors means larger shares.


      Last night, on the mountain, each of you dreamed of a **Fate**. Nobody has spoken of it. The game is one
      adventure long, and it asks whether people who cannot trust will learn to, when nothing else can save them.
  - heading: At the table
    text: >-
      One person is the **game master**, or GM, who frames each scene and plays the mountain, its fortress and all that
      lives there. Everyone else plays one ronin, and drives the story.


      The GM lays out a situation. Anyone may speak up, at any time, to say what their ronin does. When something stands
      in the way, roll for the **conflict**, tell the outcome and talk on. When the scene is spent, pause to **change
      Trust**. The GM then builds the next scene from the choices just made, and makes it tenser.
  - heading: What you need
    text: >-
      Everyone needs a pencil, a six-sided die and a reference sheet, and each player a character sheet. Six dice in
      all will serve for any duel. The GM keeps the minion cards.


      The game is made for three to six players and the GM. With seven to twelve, use two of each Fate; a kit printed
      for that many has them.
  - heading: Make your ronin
    text: |
      1. **Draw a Fate**, and keep it secret. Shape the rest of your ronin around it.
      2. **Choose a Zodiac** that nobody else has.
      3. **Choose three abilities.**
      4. **Take a name.** Add a description and a background if you like; some Fates need a little history.
      5. **Write down each companion**, and the Trust that you start with.

      Apart from the Fates, you may do all this together or alone. Together makes a closer company; alone leaves you freer to plot.
  - heading: What every ronin has
    text: >-
      You can fight with sword, spear, bow or bare hands. You can ride, read, write and mind your manners. You wear the
      **daisho**: a long katana and a short wakizashi. You may swap it for a weapon that differs only in style.


      **Props** are free. Carry a fan, a straw hat or anything else that makes no difference to a roll. Armour can be
      a prop, but should not be an ability.
  - heading: Abilities
    text: |
      An ability lets you try something that others cannot. It should widen your choices without making you plainly stronger, and be something you *use*, never something always in effect.

      - **A weapon** beyond your daisho, or one with an edge of its own: a spear, a bow.
      - **Equipment:** rope, matches.
      - **A skill:** first aid, arcane lore.
      - **A gift of the body:** great strength, keen ears.
      - **A spell:** turn the undead, or protect someone for +1 on one action.

      Keep a spell to one target and one action. A good casting may bring a small advantage or complication.

  - use: chapter
    with: {title: Fate and the Zodiac, kanji: 運命, line: "What you hide, and what you cannot"}
    wide: true
    new_page: true
  - heading: Dealing the Fates
    text: |
      1. The GM shuffles the Fates and deals one to each player, face down. Read yours in secret.
      2. If any are left, each player in turn may look through them all and swap. To settle the order, roll a die; highest goes first.
      3. The GM announces which Fates are in play, but never who holds them.
  - use: fate-list
  - heading: Playing your Fate
    text: >-
      A Fate is a question, and usually one of betrayal. Read it as loosely as you please; you may embrace it or fight
      it. You decide what it involves, and when and how it comes out. You also narrate any person, monster or event that
      belongs to it, as if you were the GM.
    note: >-
      **Ruling.** The GM may sometimes force a Fate into the open, but the original does not say when. Allow it from the
      third Act on.
    origin: printkit
  - heading: Choosing a Zodiac
    text: >-
      Take any Zodiac card; if two of you want the same, roll for first pick. Its temperament is a place to start, and
      binds you no more than you wish. Each sign has two **allies** and one **enemy**. These are only first impressions,
      but they change the Trust that you begin with.
  - use: zodiac-chart
    with: {row_height: 6.6mm}
  - use: starting-trust
  - note: >-
      **Ruling.** The original gives the modifiers, but no starting Trust for them to modify. That number is this kit’s.
      Trust never falls below 0.
    origin: printkit

  - use: chapter
    with: {title: Conflict, kanji: 侍, line: "One die against another"}
    wide: true
    new_page: true
  - heading: When to roll
    text: >-
      Roll when a creature wants something that crosses what you want. Against a cliff, a lock or a storm, roll only if
      it resists you or failure would cost you. One roll settles one ronin’s whole goal, however many leaps and blows it
      takes.
  - heading: How to roll
    text: |
      1. The GM says what the opposition intends, or what makes the task hard.
      2. You say how you meet it, and so set the stakes: what can be won, and what lost.
      3. Companions may spend Trust to **aid** you.
      4. You and the GM each roll one die. Against another ronin, that player rolls instead. Add any aiding dice, and your modifiers.
      5. The higher total wins. The **gap** between the totals is the degree of success, and the loser fails by the same degree.
      6. The winner **narrates**, unless a player outside the conflict spends Trust to do so.
  - heading: Degrees of success
    use: degrees-table
  - text: After a major or double result, decide what the extra success is once you have seen the dice.
  - heading: Win-Lose
    text: >-
      When the gap is 1, whichever way it falls, a player may call a **Win-Lose**: both sides get what they wanted. Call
      it after the roll and before the narration. The GM never may.


      If you prefer modifiers, a Win-Lose on a winning roll is a success with a significant complication. On a losing
      roll, it is a failure with a significant advantage.
  - heading: Advantages and complications
    text: |
      Where it suits the story, you may take a success as an **advantage** (+1 to your rolls), or a failure as a **complication** (−1). They all add together.

      - A partial result makes a **small** one, which lasts for your next action.
      - A regular result makes a **significant** one, which lasts for a full scene.

      A significant complication may be **conditional** instead: it stays until someone does what is needed to put it right. A flesh wound can stand in for a small complication, and a hurt for a significant one.
  - heading: An example
    text: >-
      *The GM says that the rope bridge is sheathed in ice, and that tengu are hacking at its far end. The Tiger means
      to cross before it falls. The Dog spends a point of the Tiger’s Trust to steady the ropes, so the Tiger rolls two
      dice: 2 and 4. A flesh wound takes off 1, for a total of 5. The GM rolls 3.*


      *A gap of 2 is a mixed success: the Tiger is across, but the tengu have cut one rope. Before the Tiger’s player
      can tell it, the Monkey spends a point to narrate, and describes the Tiger crawling the last yard, in full view
      of everyone.*
    origin: printkit

  - use: chapter
    with: {title: Blood on the Snow, kanji: 雪, line: "Fights, duels and wounds"}
    wide: true
    new_page: true
  - heading: Fighting
    text: >-
      A fight is a conflict like any other, except that the loser takes **damage** in place of a plain failure. A tie
      harms nobody. When the company is split among several fights, the GM cuts from one to the next.
  - use: damage-table
  - text: >-
      All damage adds together. It need not draw blood, so long as the penalty stands: a flesh wound might be lost
      footing, and a hurt a snapped blade.


      When you lose by 1, you may call a **simultaneous attack** before the narration. You take a hurt instead of the
      flesh wound, and score a success of your own. Only players may do this.
  - heading: Duels
    text: Two fighters may agree to settle things alone, with a single charge.
  - use: duel-steps
  - text: >-
      Once the dice are shown, you may dishonour yourself and do something other than strike, at the same degree of
      success. If both of you live, play goes on: duel again, brawl or walk away.
  - heading: Healing
    text: |
      - A **flesh wound** is gone after your next action, even if that comes in a later scene.
      - A **hurt** taken early in a scene is gone when the next begins. Otherwise it lasts to the end of that next scene.
      - A hurt may be **conditional** instead. It heals once the right thing is done, whether that is at once or many scenes later.
      - An **injury** never heals.
  - heading: Taken out
    text: >-
      A ronin who is taken out is either dead or helpless, and the others must choose whether to carry the helpless.
      If you live, lie still for one full scene. At the start of each scene after that, you may roll against the GM to
      recover.
  - use: recovery-table
  - text: >-
      A companion with a fitting ability may tend you, for +1 on your recovery rolls. You can be tended only once. That
      bonus, and any penalty for sinking, ends when you rise.
  - note: >-
      **Rulings.** The original lists only regular and double results for recovery; here mixed and major count as
      regular, and the rest change nothing. It ends a late hurt after the next “round”, read here as the next scene.
      In a duel, count your modifiers once, on the total.
    origin: printkit

  - use: chapter
    with: {title: Trust, kanji: 信頼, line: "The only help on the mountain, and the sharpest knife"}
    wide: true
    new_page: true
  - use: trust-diagram
    with: {giver: Ox, holder: Snake, level: 3}
    wide: true
  - heading: Levels and points
    text: >-
      Your sheet has a row for each companion. Its **level** is how much *they* trust *you*, and only they can change
      it. Under **Trust given**, note the level that you have granted them in return.


      As each scene opens, every level gives you that many **points**: at level 4, you have 4 points. They can be spent
      only on that one companion, for good or ill, and are never pooled. Points left when the scene closes are lost.


      So to trust someone is to hand them power over you. They can use it to save your life, or to march you off a
      ledge.
  - heading: Spending Trust
    use: spending-table
  - text: >-
      Aid takes deeds: your ronin must be able to join in. You can narrate or influence at any time. Influence normally
      costs 1 point for each action, but the player whose ronin is being moved has the right to set the price.
  - heading: Changing Trust
    text: Between scenes, go round the table. Tell each companion, aloud, what you are doing with your Trust in them.
  - use: trust-changes
  - text: >-
      What you drop can be regained only the slow way, a level at a time. When every sheet is up to date, the GM opens
      the next scene.
  - heading: An example
    text: >-
      *The Ox trusts the Snake at level 3, so the Snake starts the scene with 3 points to spend on the Ox. One goes to
      aid the Ox against an oni. Later, at a dark stairwell, the Snake wants the Ox to go down first. The Ox’s player
      calls that moderate, and asks for 3. The Snake has only 2 left, and must try plain persuasion.*


      *The scene ends. The Ox might raise the Snake to 4 for the rescue, or drop the Snake to 0 for the stairwell.
      With the kijo somewhere below, it is not an easy choice.*
    origin: printkit

  - use: chapter
    with: {title: Running the Game, kanji: 魔女, line: "For the GM: the four Acts, the Witch and the cold"}
    wide: true
    new_page: true
  - use: four-acts
    wide: true
  - heading: The Witch
    text: >-
      Play the Witch as weather more than as a person: a weight in every room, a hand behind every accident. Minions
      should seem to obey orders that nobody else can hear. If it comes to a battle, the Witch shelters behind great
      magic.


      The Witch may be anyone or anything, in one shape or many, so long as that shape is **cold**: icy to the touch,
      crusted with snow, or carved from ice outright. Let the air grow more bitter with each scene, and with each step
      nearer.
  - heading: The fortress
    text: >-
      A great castle in the old style stands on the very summit of Fuji. There is one approach, from the front, unless
      the company cares to climb a cliff of ice. Make it eerily beautiful or make it a nightmare, but make it *alive*.
      Of all the Witch’s servants, the fortress is the greatest.
    note: >-
      **Ruling.** The original gives the Witch no strength. Treat the Witch as unbeatable until the company finds a way
      through the magic, and as strong from then on.
    origin: printkit

  - use: chapter
    with: {title: The Witch’s Minions, kanji: 鬼, line: "What waits inside, and what it takes to stop it"}
    wide: true
    new_page: true
  - heading: Harming a minion
    text: >-
      Fight a minion as you would roll any conflict. If you lose, take damage as usual. If you win, the harm that you
      do depends on its **strength**. Its wounds give the same penalties as yours.


      Each minion’s card describes it, and offers the GM a **Test of Trust**: a way to turn the meeting into a hard
      choice for the company.
  - note: >-
      **Ruling.** The original does not say what a mixed success does to a weak or an able creature. Here it counts as a
      regular success, and the creature gains a partial success of its own, such as dealing you a flesh wound.
    origin: printkit
  - use: harm-table
    wide: true
