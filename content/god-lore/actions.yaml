# The booklet, the reference and the Influence Cards all print these words.
title: Actions
fields:
  name: {type: text, unique: true}
  kind: [Normal, Special]
  icon: icon
  text: rich
rows:
  - name: Create
    kind: Normal
    icon: sprout
    text: >-
      Make something, or change something made, and become its Patron. For a hard task, roll a fitting Influence
      against a Difficulty Target.
  - name: Possess
    kind: Normal
    icon: puppet
    text: >-
      Take control of a creation. Hold one sentient host at most, and as many other things as you have Life Force.
      A sentient host takes a roll; fail, and you must wait a Turn to try it again.
  - name: Assault
    kind: Normal
    icon: sword-clash
    text: >-
      Name an Influence, and both roll it. The better roll wins. The loser gives up 1 point of it, for as many Rounds
      as the winner has points in it.
  - name: Abrogate
    kind: Special
    icon: breaking-chain
    text: >-
      Withdraw your power from a thing, destroying it if you wish. This is Easy with your own creation, and
      Challenging with another's. It uses your Action only when you leave a host.
  - name: Challenge
    kind: Special
    icon: gauntlet
    text: |
      Answer another's Action, for free: play an Influence Card and stake 1 point of that Influence. Both roll it, stake included. **They win if they roll any six**, or tie; otherwise the better roll wins.
      - **Win:** their Action fails. Keep your stake.
      - **Lose:** your stake is gone for 1 Round per point they have in that Influence.

      The card is out for a Turn. Pay 1 point to replay it sooner, but never twice in a Round.
  - name: Life Force Attack
    kind: Special
    icon: lightning-dissipation
    text: |
      Roll your whole Current Life Force. The defender rolls as much of theirs as they like, holding back 1 point of each Influence. Most sixes wins.
      - **Winner:** lose half your current points, rounded down.
      - **Loser:** you are Suspended for 2 Turns, and Abrogate all that you made or hold.
      - **No sixes at all:** both lose half, drop their Possessions, and can only defend for 3 Rounds.
