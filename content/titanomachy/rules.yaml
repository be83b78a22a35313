title: Rules
expressions: yes
subtitle: Strategic storytelling for gods who have been left out of the story
booklet: true
template: rulebook
contents: yes
with: {type_size: 10.5pt, folded_size: 10.9pt}
sections:
  - heading: New gods in an old land
    icon: emblem
    text: |
      Your worshippers have just settled in a country ruled by tired old gods. The local account of creation does not mention you, so it is plainly in need of correction.

      Heaven follows earth. When your people prevail, their version of events is the one that gets believed, and what is believed is what happened. You will talk your way into the myth in [Creation](#creation), gather followers in the [Struggle for Survival](#the-struggle-for-survival), and pick a side in the [Last Battle](#the-last-battle).

      The point is to enjoy the telling. Objectives earn bragging rights and nothing more. Allow about an hour; the game is meant for ages 16 and up.
    note: >-
      **The Golden Rule.** When a rule is unclear or broken, roleplay your way through it. Where the original game is
      silent or unclear, this booklet offers a ruling, marked <ruling>. Overrule any that you like.

  - heading: The land
    icon: wheat
    text: |
      There are {{ areas | length }} areas, and the map shows which adjoin. Each has an upper, a middle and a lower class, making {{ communities | total }} **communities**. A community is loyal to one deity and has three **resources**: <faith> faith, <force> force and <finance> finance. No resource can go above 6. In every area the upper class starts richest, and the lower class, being largest, starts with most force.

      To **roll** a resource, throw one die for each point and add them up. The higher total wins. <ruling> Each community starts with {{ starting_resources }} resources in all. Nothing falls below 0, and a resource at 0 rolls a total of 0.
  - use: book/figure
    with:
      image: "card:communities/Horse Barons#name,flavor"
      width: 100%
      caption: 1 Name, 2 a hint for your tales. The shaded slots are its starting resources.
  - subheading: What faith means
    use: faith-scale
    with: {across: 2}

  - heading: In the kit
    icon: stack
    wide: true
    use: book/components

  - heading: Setting up
    icon: ionic-column
    text: |
      1. Shuffle the communities and deal one to each player.
      2. Lay out the {{ deities | length }} old gods, each with its {{ attributes | length // deities | length }} attributes. Put the throne beside the chief.
      3. Deal the other communities round the old gods, chief first, so that each gets the number in the table.
      4. Put counters on the shaded slots of every community. To save time, leave an untouched card askew and bare, and straighten and fill it when it first changes. If counters run short, coins or beans will do.
      5. Read the creation myth aloud, and hand out objectives.
  - use: old-gods
  - subheading: Objectives
    text: |
      Deal two or three to each player in secret, or hand them round openly as dares. One that is **revealed from the start scores double**. The harder the feat, the stiffer the opposition and the finer the style, the more you may brag.

      Do add your own: number them, and agree their bragging points together. Objectives that clash, or that only one player can meet, make a sharper game; shared ones make a friendlier game. Draw them with all the ceremony you can muster.

  - heading: The creation myth
    icon: broken-pottery
    wide: true
    use: myth

  - heading: Creation
    icon: cosmic-egg
    text: |
      From here on, speak and act as your deity, whether that means boasts, riddles or plain good sense, and call the others by their divine names and titles.

      1. **Invent a deity.** You need a name, a symbol (often an animal or a possession) and above all a story. Who made you, how, and why? What earns you your prime attribute?
      2. **Take up the offerings.** Pool the counters from all the players’ communities, and share them about evenly to hold in your hands.
      3. **Write yourself in.** Whoever is ready goes first; roll two dice if you cannot agree. Change the myth so that you are in it. Anyone may interrupt to query or embroider, but nobody already in the myth can be written out altogether. Everyone must end up as a minor member of the old pantheon.
      4. **Reward the tales.** During or after the telling, give your counters to the other players, choosing faith, force or finance to suit their stories.
      5. **Claim one attribute** that your story justifies, from any old god. If two of you want the same one, it goes to whoever was given more counters.
      6. **Raise your tent.** Write your name on a deity sheet, stand it where all can read it, and put your attribute with it. The name may change later.
    note: >-
      <ruling> The counters you are given go on your community; any beyond 6 return to the supply. Then raise
      any resource that is at 0 to 1, from the supply. Settle a tied claim
      with two dice each. Your first attribute is your prime. Short of a defeat, a deity’s prime attribute can be taken
      only when it has no other.

  - heading: The Struggle for Survival
    icon: force
    text: |
      Turns go clockwise. On yours, take **one normal action for each community** loyal to you. **Free actions** come once a round, at any moment, even on another player’s turn between the declaring of an action and its roll.

      <ruling> Whoever was given fewest counters starts. Each community you hold as your turn begins acts once, using its own resources. You may use each free action once a round. The old gods take no turns; the player on your left rolls for them.
  - subheading: Free actions
    use: action-list
    with: {kind: free}
  - subheading: Normal actions
    use: action-list
    with: {kind: normal}
  - subheading: Taking an attribute
    text: >-
      When a Teach or a Civil War allows it, choose an attribute of the deity you beat, and tell of the new deed among
      the gods that made it yours. Half a minute to a minute is plenty. Make it entertaining and make it fit the myth
      so far; the card has a prompt if you are stuck. The attribute is yours only if at least one other player answers
      “Hear, hear”, “Amen” or the like.
  - subheading: Civil War
    text: Call it a revolt, a coup or a purge. Declare which of your communities rises, and against whom.
    use: war-steps
    note: >-
      <ruling> A Civil War stays within one area. Winners choose which resources to discard, and the winner pays any
      odd one. An old god who wins takes your community but no attribute. If you have no community on your turn, tell
      of your exile, then take the one with fewest resources from among the old gods who have two or more.
  - subheading: A war, for example
    text: >-
      Your community has 9 resources and attacks one with 6. The third community belongs to the target’s traditional
      enemy, and stays out. You win, 9 to 6. The target is stripped bare and becomes yours. You discard 6, gain 1
      faith, and are left with 4 resources and a tale to tell.
  - subheading: How the Struggle ends
    use: endings
    note: >-
      The fallen deity is **the Defeated**, and whoever brought it down is **the Victor**. <ruling> Declare a duel on
      your turn, and roll a tie again. An old god names the resource in which it compares best. The winner takes all
      the loser’s communities. A Defeated player speaks for the old gods from then on.

  - heading: The Last Battle
    icon: zeus-sword
    text: |
      **First, the fall.** The Victor tells what became of the Defeated: demoted to a demon or a mere hero, chained up for ever, or slain by some great trick or feat. The Victor gains the prime attribute and identity of the Defeated, and any title they please, and may change names, take the fallen name or fuse the two. They may seize the remaining attributes too, or let the Defeated flee abroad with a minor one.

      **Second, the summons.** If the chief has fallen, the old god with the most resources takes the throne. The chief demands that all submit. Each player takes a faith counter from their largest community and hides both hands. On a count of three, all open one hand. A counter is **tribute**: give it to the chief, on whose side you will fight. An empty hand is **defiance**. One defiant player is enough to start the battle.

      **Third, the terms.** The defiant are the new pantheon, and choose one of the three ways to fight below. The choice is carved on the world stone, which would split the world before it let anyone back out.
    note: >-
      <ruling> Your largest community is the one with most resources; if it has no faith, borrow a counter from the
      supply. The defiant put theirs back. If nobody defies the chief, the old pantheon wins without a fight.
  - {wide: true, use: terms}

  - heading: All good things
    icon: laurel-crown
    use: succession
  - text: |
      Then pass round a horn of mead, apple juice or whatever you like. Each player in turn offers three things.

      - **A Toast** to the fallen, or to something another player did.
      - **A Boast**, in character, of your deity’s greatness. Reveal your objectives and count your bragging points.
      - **An Oath** that you mean to keep, if only to help pack up, or to do greater deeds next time.
