title: Fates
size: index-3x5
template: fate
back: {template: night, text: Fate}
copies: 1 if players <= cards | length else 2   # twice each, when players outnumber them
fields:
  name: {type: text, unique: true}
  kanji: {type: text, unique: true, optional: true}   # without one, the icon takes its place
  icon: icon
  meaning: rich
  play: rich
rules:
  - check: cards | length >= 6
    message: There are {{ cards | length }} Fates, and a full table needs at least 6. Add as many more as you like.
  - same_back: true
    message: Fates are secret, so nothing on their backs may tell them apart.
cards:
  - name: You Will Have Your Revenge
    kanji: 仇
    icon: dripping-blade
    meaning: >-
      Someone on this climb owes you blood, and nobody suspects it. By the time you can collect, will you still want to?
    play: >-
      Pick another ronin whose life is forfeit to you, rightly or only in your mind. You decide what happened, and
      what the two of you really are to each other.

  - name: A Past Allegiance Will Call
    kanji: 義
    icon: tattered-banner
    meaning: >-
      You have spent years trying to forget whom you once served. They have forgotten nothing, and the favour is due.
    play: >-
      Invent the person or faction that still has a claim on you. They are seldom decent people, and by now they may
      well be in league with the Witch.

  - name: You Will Fail Your Best Friend
    kanji: 友
    icon: broken-heart
    meaning: >-
      One day soon, someone dear to you will reach for your hand, and it will not be there.
    play: >-
      This Fate wakes once Trust between you and a companion reaches **5 or 6**. Narrate a crisis for them, or wait
      until one comes, and withhold your help.

  - name: Your Fears Will Come to Life
    kanji: 恐
    icon: spectre
    meaning: >-
      You know the thing that waits behind your eyelids. On this mountain, it has found a way out.
    play: >-
      Decide what your ronin dreads most. When the time is ripe, bring it into the story, solid and real, as a monster
      or an uncanny event.

  - name: You Have Made an Unholy Pact, & Will Be Expected to Pay
    kanji: 契
    icon: tied-scroll
    meaning: >-
      You and the Witch have an agreement. The Witch has never broken one, nor forgiven anyone who did.
    play: >-
      Settle what you were promised, and at what price. The Witch really does deliver, at least to begin with.

  - name: Your True Motives Will Come to Light
    kanji: 欲
    icon: snatch
    meaning: >-
      You know what the fortress holds, and you came to carry it off. The killing is only your way in.
    play: >-
      Name your prize, and whether plain greed or some wider plot sent you. Then choose: stand by the company, or shed
      it once it has served.
