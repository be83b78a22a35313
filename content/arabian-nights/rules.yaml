title: Rules
expressions: yes
subtitle: A Family Spectacular of tales within tales, for three or more storytellers
booklet: true
template: rulebook
contents: yes
with: {type_size: 11.5pt, folded_size: 11.3pt}
theme: {styles: {body: {size: 11.5pt}, table: {size: 10pt}}}
sections:
  - heading: The show
    icon: emblem
    text: |
      Scheherazade lives only as long as the Sultan wants to know what happens next. Lately she has been putting on ice shows. Each of you plays the hero of one of her tales, and tells both what the hero does and how the skaters perform it.

      Troubles arrive as **[Conflict](index:)** cards, and each one tends to lead to another. You play against the clock until [Dawn](#dawn), when the Sultan decides whether there will be another Night. There is no gamemaster, and nothing to prepare.

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Setting up
    icon: theater-curtains
    text: |
      1. Spread the Basis cards face up.
      2. Shuffle together all the cards with a Conflict back, which include a few from the Serendib set. Turn up three beside the deck.
      3. Shuffle the cards with a Serendib back into a deck of their own, face down.
      4. Shuffle the Themes and deal five, unseen, onto the {{ mats['Sultan’s Mood'] }} mat. Put the spare Themes out of sight. Nobody may look through either pile.
      5. Set the empty {{ mats['Sultan’s Bowl'] }} beside the Mood, and the tokens where all can reach them.
      6. Agree when Dawn will come, and start the clock. A [Night](index:) lasts two hours for beginners, and one hour once you know the game.
      7. Make characters. Then agree who goes first, or roll for it, and take [your turn](#your-turn).

  - heading: Making a character
    icon: magic-lamp
    text: |
      Share **10 points** among the {{ themes | length }} [Themes](index:), from **0 to 3** in each, and write them on your sheet. Before or after that, take a **[Basis](index:)** card: the thing that keeps your character in trouble. If two of you want the same one, the higher roll has it.

      Choose a name. Say aloud whatever else matters about your character, but do not write it down. Heroes on ice are drawn with a broad brush, and the clock is running.

  - heading: The Themes
    icon: drama-masks
    use: theme-list
  - text: >-
      One deed may suit several Themes, so let your staging make the case. You could slip past a guard with
      {{ themes['Footwork'] }}, or match the patrol stride for stride with {{ themes['Synchronization'] }}. New
      readings, literal or poetic, are welcome if they are graceful. “I am standing on my feet” is not
      {{ themes['Footwork'] }}.

  - heading: Your Situation
    icon: card-random
    text: |
      Your **[Situation](index:)** is a row of cards, with your Basis at the left and each new Conflict added at the right. The **[current card](index:)** is the one farthest from the Basis. A card’s **[depth](index:)** is the number of cards to its left, the Basis included.
    use: situation
  - text: |
      A Conflict shows its **[Adversity](index:)** at the top: one number, or one for each Theme, of which you use the Theme that you rolled with. Its **[Bonus](index:)**, at the foot, helps your very next roll if you succeed. The line in italics is a staging cue, to use or ignore.

  - use: book/figure
    with: {image: "card:conflicts/Djinn#type,name,adversity,staging,8% 88%", caption: "1 Type, 2 name, 3 Adversity, 4 staging cue, 5 Bonus"}

  - heading: Your turn
    icon: hourglass
    text: Play passes to the left. On your first turn of a new game, begin at step 3.
    use: steps
  - text: >-
      Link each new card to the tale. A [Complication](index:) grows out of the card to its left. A [Transformation](index:) grows out of the
      way that the old Conflict ended.

  - heading: Making the roll
    icon: rolling-dices
    text: The first roll shows whether the Conflict ends. If it does, a second shows how. Count only the tokens on this card.
    use: roll
  - text: >-
      When a Conflict leaves your row, its tokens go back to the supply. Keep a card that you beat in view until you have
      had the chance to use its Bonus.

  - heading: Rolling for your Basis
    icon: star-formation
    text: |
      When a [Success](index:) leaves your Basis alone in the row, roll for it. You must use the Theme tucked beneath it. A Basis holds no tokens, so the one that you just earned goes into the {{ mats['Sultan’s Bowl'] }}. A Success here counts toward your run for the turn.
    use: roll
    with: {kind: basis}

  - heading: Pleasing the Sultan
    icon: jewel-crown
    text: |
      Whenever a Conflict ends, well or badly, shuffle the five [Mood](index:) cards, show one, and put it back. Watch closely: he may be fond of some Themes tonight and blind to others. An empty bowl loses nothing.
    use: approval

  - heading: An example
    icon: djinn
    text: |
      *Zumurrud’s row holds her Basis, an Enemy with one token, and a Peril with Adversity 5. She slips out of the Peril with {{ themes['Footwork'] }} 3, in a flurry of tiny steps. The die shows 5. With 3 for {{ themes['Footwork'] }} and 2 for depth, that makes 10, so the Conflict ends.*

      *The second die shows 2. With 5 for Adversity and 2 for depth, that is only 9: a Success. The Mood card is {{ themes['Spins'] }}, so the Sultan is unmoved.*

      *She removes the Peril and puts a second token on the Enemy. The Peril’s Bonus was +2 {{ themes['Lifts'] }}, so she tries a bribe, with {{ themes['Lifts'] }} 1. The die shows 2. With 1 for {{ themes['Lifts'] }}, 2 for the Bonus, 2 for tokens and 1 for depth, she has 8: a Complication. The Enemy gains a third token, and she takes a new card.*
    origin: printkit

  - heading: The Island of Serendib
    icon: serendib
    use: book/figure
    with:
      image: card:serendib/The Island Dives
      side: right
      width: 30mm
      text: |
        You are on the Island while your current card has the [palm](index:) <serendib> in its bottom right corner. You get there by taking a card with a palm from the ordinary Conflicts. While you are there, your new cards come from the Serendib deck.

        Some Serendib cards have no palm, and carry you away. Beating a card may also uncover one that is set elsewhere, on the Island or off it. Tell how the tale returns there.

  - heading: Stories within stories
    icon: scroll-unfurled
    text: |
      If no face-up card fits your tale, take one as a story that your character tells or is told. Roll for it as usual, with your own scores, whoever its hero is. Its **Bonus is 1 less**; turn the card sideways as a reminder. For more nested tales, agree to drop that penalty.

  - heading: Meeting another character
    icon: shaking-hands
    text: |
      Instead of taking a new card, you may join another player’s current Conflict, and tell how you come into it. All of these must be true:

      - That player agrees.
      - You are on the same side, and share whatever comes of it.
      - The two of you could plausibly be caught up in it.
      - It follows from your own tale, as a Complication or Transformation would.

      You now share that card and all that are added after it. Whoever’s turn it is takes the lead, uses their own scores, and counts depth along their own row. Earlier cards stay with their owners.

      A Success on the card where you met parts you. The player who rolled carries on down their own row. The other does so at the start of their next turn, with the same token and Bonus.

  - heading: Dawn
    icon: sunrise
    text: When time runs out, stop in mid-sentence. Leave every card and token where it lies.
    use: steps
    with: {of: dawn}

  - heading: The next Night
    icon: moon
    text: |
      Record your Situation on your sheet, or keep the cards in a packet with a note of their tokens. Next time, lay it out as it was, and set up the decks and the clock as before.

      The Sultan has had a long day: his bowl starts empty, and five new Mood cards are dealt. If one character is on the Island, turn up two Serendib cards; if more are, turn up three. The **{{ mats['Favorite'] }}** takes the bowl and plays first. You may fit several Nights into one sitting.

  - heading: "Optional: pushing a roll"
    icon: acrobatic
    text: |
      Turn that double into a triple! Before you roll, name any number and add it to your total. If the die shows that number or less, you **[Boink](index:)**: the skater falls, the die counts as 0, and the {{ mats['Sultan’s Bowl'] }} loses one token, however hard you pushed.

  - heading: "Optional: ending a tale"
    icon: book-cover
    text: |
      With this rule a Basis gathers tokens as a Conflict does, though they do not count at Dawn, and Basis rolls no longer raise your scores. You may always skip the roll and take a Complication.
    use: roll
    with: {kind: ending}
  - text: >-
      Either ending puts **3 tokens** in the {{ mats['Sultan’s Bowl'] }}. Tell it, with the question on your Basis as a guide. On your
      next turn, bring on a new character, or the same one with a new Basis.

  - heading: Rulings
    icon: scales
    text: |
      The designer’s text leaves these points unclear. This kit settles them as follows.

      - **Left and right.** The text swaps them in places. You always roll for the card farthest from the Basis, and work back toward it.
      - **Turn order** is given as both leftward and counterclockwise. Go left.
      - **A Transformed card** stays until its replacement arrives. It still shows whether you are on the Island, and it brings no Basis roll and no new Theme. The text also calls this result Adversity.
      - **The Theme under your Basis** is shuffled back into the spares before you draw another. Keep it out when a new Mood is dealt.
      - **A Basis roll** need not reach 10, shows no Mood card, and may raise a score above 3.
      - **A run of Successes** pays once, at the end of the turn.
      - **Discards** are sorted by their backs, and reshuffled when a deck runs out. An extra card that the {{ mats['Favorite'] }} turned up stays on offer.
      - **Tokens on a shared card** count once at Dawn. Split them, with any odd one going to the player who was joined.
      - **Pushing** is for your own total, never the second roll. A Boink loses the push as well as the die.
      - **Ending a tale** uses the Theme under the Basis, and no Bonus.

  - heading: Index
    icon: open-book
    wide: true
    use: book/index
