# The designer names the Djinn and the Animal Form, with their Bonuses. Their Adversity is printkit's.
title: Conflicts
template: conflict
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
rules:
  - count: {min: 48}
    message: Add as many Conflicts as you like. If you mean to play with fewer, lower this minimum.
cards:
  - name: Djinn
    type: Enemy
    icon: djinn
    text: >-
      It has nursed one grudge for nine hundred years, and has just decided that the grudge is you. It swears that
      you will die.
    staging: Smoke, and an extremely tall skater.
    adversity: 7
    bonus:
      amount: +3
      themes: [Lifts]
      text: Its treasure of jewels is yours.

  - name: The Jealous Vizier
    type: Enemy
    icon: turban
    text: >-
      The Kaliph laughed at your joke and not at the Vizier’s. Now you keep being given honours, each more lethal
      than the last.
    staging: A shadow copies your every edge.
    adversity: {Jumps: 8, Footwork: 4, Spins: 6, Synchronization: 5, Spirals: 7, Lifts: 6}
    bonus:
      amount: +2
      themes: [Synchronization]
      text: You inherit the Vizier’s friends.
    origin: printkit

  - name: Forty Thieves
    type: Enemy
    icon: covered-jar
    text: >-
      You overheard a password. Today there is a chalk mark on your door, and an oil merchant in the yard with far
      too many jars.
    staging: The whole chorus line, in pottery.
    adversity: 6
    bonus:
      amount: +2
      themes: [Footwork, Lifts]
      text: The password still works.
    origin: printkit

  - name: The Weeping Ghoul
    type: Enemy
    icon: hooded-figure
    text: >-
      The lost traveller whom you helped into the ruin is calling to the children. “Come and see what I have brought
      for supper!”
    staging: The cloak drops. So do the violins.
    adversity: {Jumps: 5, Footwork: 6, Spins: 6, Synchronization: 8, Spirals: 3, Lifts: 7}
    bonus:
      amount: +2
      themes: [Spirals]
      text: No false face frightens you now.
    origin: printkit

  - name: The Unbeaten Champion
    type: Enemy
    icon: crossed-sabres
    text: >-
      A masked rider has unhorsed ninety-nine challengers and wants a round number. Someone behind you gives a
      helpful push.
    staging: Leap for leap, from opposite ends.
    adversity: {Jumps: 4, Footwork: 6, Spins: 5, Synchronization: 7, Spirals: 7, Lifts: 7}
    bonus:
      amount: +3
      themes: [Jumps]
      text: The loser teaches you the stroke.
    origin: printkit

  - name: Your Envious Siblings
    type: Enemy
    icon: backstab
    text: >-
      Twice you have paid their debts. They have talked it over, and agreed that they can never forgive you.
    staging: A loving trio, drifting toward the rail.
    adversity: 4
    bonus:
      amount: +1
      themes: [Footwork, Spins]
      text: You sleep with one eye open.
    origin: printkit

  - name: Changed to Animal Form
    type: Ensorcelled
    icon: monkey
    text: >-
      A splash of water, a muttered word, and you have four feet. You can still think, but all your arguments come
      out as noises.
    staging: Four skates. Mind the tail.
    adversity: 5
    bonus:
      amount: +2
      themes: [Footwork, Spirals]
      text: You keep an animal’s insight.

  - name: Marble from the Waist Down
    type: Ensorcelled
    icon: stone-bust
    text: >-
      Your upper half is as lively as ever. The rest is fine black stone, and whoever did it visits daily to gloat.
    staging: All arms, towed about on a plinth.
    adversity: {Jumps: 8, Footwork: 8, Spins: 4, Synchronization: 6, Spirals: 5, Lifts: 6}
    bonus:
      amount: +3
      themes: [Spins]
      text: You have learned a stone’s patience.
    origin: printkit

  - name: The Borrowed Face
    type: Ensorcelled
    icon: duality-mask
    text: >-
      Someone who looks just like you is living in your house. Everyone remarks on how much you have improved.
    staging: A mirror duet, half a beat apart.
    adversity: {Jumps: 7, Footwork: 5, Spins: 6, Synchronization: 4, Spirals: 6, Lifts: 7}
    bonus:
      amount: +2
      themes: [Synchronization]
      text: You know how others see you.
    origin: printkit

  - name: Nothing but the Truth
    type: Ensorcelled
    icon: lips
    text: >-
      Since you drank from that well, you say exactly what you think. You are expected shortly at a very delicate
      dinner.
    staging: Straight lines only. No turning aside.
    adversity: {Jumps: 5, Footwork: 8, Spins: 5, Synchronization: 6, Spirals: 3, Lifts: 5}
    bonus:
      amount: +2
      themes: [Spirals]
      text: Your word is believed anywhere.
    origin: printkit

  - name: Slippers That Return
    type: Ensorcelled
    icon: slippers
    text: >-
      You have burned them, buried them and sunk them. They always come home, ruining a neighbour on the way, and
      you get the bill.
    staging: Two empty skates, in hot pursuit.
    adversity: 3
    bonus:
      amount: +1
      themes: [Footwork]
      text: They fit beautifully, after all.
    origin: printkit

  - name: Sealed in a Bottle
    type: Ensorcelled
    icon: magic-lamp
    text: >-
      You only asked how anyone could fit inside. Now the stopper is in, and whoever pulls it out will expect three
      wishes.
    staging: One small spotlight. Do not leave it.
    adversity: 6
    bonus:
      amount: +2
      themes: [Spins, Lifts]
      text: One wish is left over.
    origin: printkit

  - name: The Ebony Horse
    type: Peril
    icon: pegasus
    text: >-
      You found the peg that makes it rise. It is getting cold, the city is the size of a lentil, and there must be
      another peg somewhere.
    staging: Wires, and the trust of the stage crew.
    adversity: {Jumps: 6, Footwork: 5, Spins: 4, Synchronization: 7, Spirals: 6, Lifts: 5}
    bonus:
      amount: +2
      themes: [Jumps, Lifts]
      text: You have mastered the landing.
    origin: printkit

  - name: Sandstorm
    type: Peril
    icon: sandstorm
    text: >-
      The sky turns brown and the road is gone. There is one waterskin for the whole caravan, and you are holding
      it.
    staging: Twenty skaters whirling ochre silk.
    adversity: {Jumps: 7, Footwork: 7, Spins: 4, Synchronization: 5, Spirals: 5, Lifts: 7}
    bonus:
      amount: +2
      themes: [Spins]
      text: Thirst has no more to teach you.
    origin: printkit

  - name: The Magnetic Mountain
    type: Peril
    icon: magnet
    text: >-
      One by one, the nails are leaving the ship. The captain has thrown down the chart and begun to say farewell.
    staging: The set comes apart, plank by plank.
    adversity: 7
    bonus:
      amount: +3
      themes: [Jumps]
      text: You seize a blade of lodestone.
    origin: printkit

  - name: Locked in a Trunk
    type: Peril
    icon: locked-chest
    text: >-
      It was only to be until the footsteps passed. The trunk has since been sold, and two porters are discussing
      the river.
    staging: A box slides by, knocking in time.
    adversity: {Jumps: 4, Footwork: 5, Spins: 5, Synchronization: 6, Spirals: 7, Lifts: 6}
    bonus:
      amount: +1
      themes: [Jumps, Lifts]
      text: You were lying on a crowbar.
    origin: printkit

  - name: The Lion in the Road
    type: Peril
    icon: lion
    text: >-
      Your companions have fled with the mules. The lion is limping, furious, and between you and the only gate.
    staging: Two slow circles, drawing tighter.
    adversity: {Jumps: 6, Footwork: 6, Spins: 5, Synchronization: 4, Spirals: 6, Lifts: 7}
    bonus:
      amount: +2
      themes: [Jumps, Synchronization]
      text: A lion walks at your heel.
    origin: printkit

  - name: Fire in the Bazaar
    type: Peril
    icon: fire
    text: >-
      The lamp-oil stall goes first, then the silks. You can reach all that you own, or the voice calling from
      upstairs.
    staging: Red ribbons. The ice is nervous.
    adversity: 5
    bonus:
      amount: +2
      themes: [Jumps, Spirals]
      text: You have been through worse now.
    origin: printkit

  - name: A Face at the Lattice
    type: Love
    icon: arabic-door
    text: >-
      One glimpse, and you can neither eat nor sleep. You have no name to go on, and the neighbours say the house
      has been empty for years.
    staging: One long glide, looking backward.
    adversity: 4
    bonus:
      amount: +1
      themes: [Spins, Spirals]
      text: Longing lends you strength.
    origin: printkit

  - name: Three Riddles or Your Head
    type: Love
    icon: love-mystery
    text: >-
      The royal heir will marry whoever can answer. You were only delivering melons, but you did strike the gong.
    staging: Three steps shown; repeat them.
    adversity: {Jumps: 8, Footwork: 4, Spins: 5, Synchronization: 5, Spirals: 6, Lifts: 8}
    bonus:
      amount: +3
      themes: [Footwork]
      text: No question can trip you now.
    origin: printkit

  - name: The Feather Cloak
    type: Love
    icon: wing-cloak
    text: >-
      Your beloved has found the cloak that you hid, and flown home to the farthest islands. You owe an apology, in
      person.
    staging: A lift from which nobody comes down.
    adversity: {Jumps: 7, Footwork: 8, Spins: 5, Synchronization: 6, Spirals: 4, Lifts: 7}
    bonus:
      amount: +3
      themes: [Spirals]
      text: You are forgiven, and it shows.
    origin: printkit

  - name: Married by Mistake
    type: Love
    icon: linked-rings
    text: >-
      Two spirits carried you off in your sleep to settle a bet. You wake in a strange city with a ring, a spouse
      and many in-laws.
    staging: A pairs number, with no rehearsal.
    adversity: 4
    bonus:
      amount: +1
      themes: [Synchronization, Lifts]
      text: The in-laws rather like you.
    origin: printkit

  - name: The Go-Between
    type: Love
    icon: love-letter
    text: >-
      You carry letters for two lovers, and have been improving the verses. Both have now fallen for the true
      author.
    staging: Handed from partner to partner.
    adversity: {Jumps: 6, Footwork: 4, Spins: 5, Synchronization: 4, Spirals: 5, Lifts: 6}
    bonus:
      amount: +1
      themes: [Footwork, Synchronization]
      text: You have a way with words.
    origin: printkit

  - name: A Suitor from the Sea
    type: Love
    icon: mermaid
    text: >-
      The ruler of the merfolk has chosen you. The tide is bringing gifts, and each day that you delay it comes one
      street higher.
    staging: Blue light, creeping up the boards.
    adversity: 6
    bonus:
      amount: +2
      themes: [Spirals, Lifts]
      text: A ring that lets you breathe water.
    origin: printkit

  - name: The Body on the Stairs
    type: Accused
    icon: coffin
    text: >-
      The Kaliph’s jester has choked on a fishbone. Three households have passed the corpse along, and the watch
      finds it leaning on you.
    staging: Your partner is entirely limp.
    adversity: 5
    bonus:
      amount: +2
      themes: [Footwork, Synchronization]
      text: The jester coughs, and owes you.
    origin: printkit

  - name: The Magpie’s Necklace
    type: Accused
    icon: pearl-necklace
    text: >-
      A bird dropped it in your lap. You were holding it up to the light when the crier described it, and the
      penalty.
    staging: Pearls scatter. The guards fan out.
    adversity: {Jumps: 7, Footwork: 5, Spins: 4, Synchronization: 6, Spirals: 5, Lifts: 6}
    bonus:
      amount: +2
      themes: [Spins]
      text: Nothing overhead escapes you.
    origin: printkit

  - name: The False Kaliph
    type: Accused
    icon: crown
    text: >-
      It was a game, with a borrowed robe and a hired barge. The quiet merchant whom you ordered about all evening
      is the real one.
    staging: Everyone kneels, facing the other way.
    adversity: {Jumps: 8, Footwork: 5, Spins: 7, Synchronization: 4, Spirals: 6, Lifts: 7}
    bonus:
      amount: +3
      themes: [Synchronization]
      text: The Kaliph asks you to supper.
    origin: printkit

  - name: The Parrot’s Testimony
    type: Accused
    icon: parrot-head
    text: >-
      It saw everything, understood nothing, and does your voice perfectly. The judge has called it as first
      witness.
    staging: Your last solo, mocked in feathers.
    adversity: 3
    bonus:
      amount: +1
      themes: [Footwork, Synchronization]
      text: The parrot now works for you.
    origin: printkit

  - name: A Life for a Date Stone
    type: Accused
    icon: scales
    text: >-
      You tossed it over your shoulder, and are told that it struck an invisible prince. You have a year to set your
      affairs in order.
    staging: Four seasons in a single lap.
    adversity: {Jumps: 7, Footwork: 7, Spins: 6, Synchronization: 5, Spirals: 4, Lifts: 6}
    bonus:
      amount: +2
      themes: [Spins, Spirals]
      text: You kept your word, and all know it.
    origin: printkit

  - name: Pepper in the Tart
    type: Accused
    icon: hot-spices
    text: >-
      The governor took one bite, fainted, and had you put in chains. Nobody will tell you what was wrong with the
      recipe.
    staging: A kick line of outraged cooks.
    adversity: 4
    bonus:
      amount: +1
      themes: [Jumps, Synchronization]
      text: Your cooking is famous.
    origin: printkit

  - name: The Talkative Barber
    type: Misfortune
    icon: razor
    text: >-
      You have one hour to keep the appointment of your life. Half shaved, you are hearing about the first of the
      barber’s six brothers.
    staging: Every exit is gracefully blocked.
    adversity: {Jumps: 5, Footwork: 4, Spins: 3, Synchronization: 5, Spirals: 6, Lifts: 5}
    bonus:
      amount: +1
      themes: [Spins]
      text: You could sit through anything.
    origin: printkit

  - name: New Lamps for Old
    type: Misfortune
    icon: old-lantern
    text: >-
      Someone at home has made a clever bargain with a pedlar. Where your house stood, there is a neat square of
      sand.
    staging: The scenery skates off without you.
    adversity: 7
    bonus:
      amount: +3
      themes: [Lifts]
      text: The old lamp is back in your hand.
    origin: printkit

  - name: The Basket of Glass
    type: Misfortune
    icon: broken-pottery
    text: >-
      While daydreaming of the fortune it would make, you kicked it over. It was bought on credit, from a wrestler.
    staging: One grand gesture too many.
    adversity: {Jumps: 4, Footwork: 4, Spins: 5, Synchronization: 5, Spirals: 6, Lifts: 3}
    bonus:
      amount: +1
      themes: [Jumps]
      text: You pick up a hold or two.
    origin: printkit

  - name: The Invisible Banquet
    type: Misfortune
    icon: meal
    text: >-
      You are starving. Your rich host passes empty dishes, praises each one, and watches to see whether you will
      play along.
    staging: Mime, with twelve waiters.
    adversity: {Jumps: 6, Footwork: 4, Spins: 5, Synchronization: 3, Spirals: 6, Lifts: 6}
    bonus:
      amount: +1
      themes: [Spins, Synchronization]
      text: The real dinner arrives.
    origin: printkit

  - name: Pressed into the Army
    type: Misfortune
    icon: spears
    text: >-
      The drums passed, and somehow you were marching. Through a clerk’s error, you are to lead the first charge.
    staging: In formation, then alone in front.
    adversity: {Jumps: 5, Footwork: 7, Spins: 6, Synchronization: 5, Spirals: 6, Lifts: 7}
    bonus:
      amount: +2
      themes: [Jumps, Synchronization]
      text: The veterans would follow you.
    origin: printkit

  - name: The Unforgotten Noise
    type: Misfortune
    icon: trumpet
    text: >-
      At the most solemn moment of the feast, you made a sound. Ten years on, people still reckon their birthdays
      from it.
    staging: Total silence. Then one bassoon.
    adversity: 5
    bonus:
      amount: +2
      themes: [Spins, Spirals]
      text: You are beyond embarrassment.
    origin: printkit

  - name: Three Apples
    type: Task
    icon: shiny-apple
    text: >-
      Someone dear to you is dying, and asks only for an apple. The nearest tree is two weeks away, in a guarded
      royal orchard.
    staging: Laps, against a quickening drum.
    adversity: 5
    bonus:
      amount: +2
      themes: [Jumps, Spins]
      text: The road has hardened you.
    origin: printkit

  - name: The Singing Tree
    type: Task
    icon: fruit-tree
    text: >-
      Fetch a branch from the summit, and never turn, whatever the voices call you. The black stones by the path all
      turned.
    staging: Forward edges only, amid heckling.
    adversity: {Jumps: 7, Footwork: 6, Spins: 4, Synchronization: 7, Spirals: 5, Lifts: 7}
    bonus:
      amount: +3
      themes: [Spins]
      text: No taunt can turn your head.
    origin: printkit

  - name: A Palace by Morning
    type: Task
    icon: indian-palace
    text: >-
      You boasted, and the wrong person heard. It is to have twenty-four jewelled windows. You have a spade.
    staging: A human pyramid, with a dome.
    adversity: {Jumps: 6, Footwork: 6, Spins: 7, Synchronization: 5, Spirals: 8, Lifts: 4}
    bonus:
      amount: +2
      themes: [Lifts]
      text: You keep the spare window.
    origin: printkit

  - name: Cure the King
    type: Task
    icon: potion-ball
    text: >-
      Eleven physicians have tried, and their heads line the gate. You can see at once that the patient is only
      bored.
    staging: A polo match, played as a waltz.
    adversity: 6
    bonus:
      amount: +2
      themes: [Synchronization, Lifts]
      text: A robe of honour, and the royal ear.
    origin: printkit

  - name: The Jar of Olives
    type: Task
    icon: amphora
    text: >-
      A pilgrim left it with you seven years ago, with gold at the bottom. The pilgrim is back. Someone in your
      house has been at the olives.
    staging: A jar passed behind many backs.
    adversity: 4
    bonus:
      amount: +1
      themes: [Footwork, Spirals]
      text: You can smell a fresh lie.
    origin: printkit

  - name: Lead the Caravan
    type: Task
    icon: camel
    text: >-
      The guide has died, whispering half of the route. Two hundred camels and their quarrelling owners turn to look
      at you.
    staging: A conga line, with humps.
    adversity: {Jumps: 6, Footwork: 6, Spins: 5, Synchronization: 4, Spirals: 6, Lifts: 5}
    bonus:
      amount: +2
      themes: [Spins, Lifts]
      text: A tenth of every load is yours.
    origin: printkit

  - name: The Fortieth Door
    type: Temptation
    icon: locked-door
    text: >-
      Thirty-nine rooms of delights are yours. Your hosts ask only that you leave one shut, and they will be away
      all month.
    staging: Each circle passes a little closer.
    adversity: {Jumps: 7, Footwork: 6, Spins: 4, Synchronization: 7, Spirals: 5, Lifts: 8}
    bonus:
      amount: +2
      themes: [Spins, Spirals]
      text: You know what you can do without.
    origin: printkit

  - name: The Other Eye
    type: Temptation
    icon: all-seeing-eye
    text: >-
      Ointment on the left eye shows you all the treasure in the earth. The dervish says not to try the right. But
      why say so?
    staging: Gold light on half of the rink.
    adversity: 6
    bonus:
      amount: +3
      themes: [Lifts]
      text: You recall where one hoard lies.
    origin: printkit

  - name: Kaliph for a Day
    type: Temptation
    icon: stone-throne
    text: >-
      You wake in the royal bed, and the whole court insists that you belong there. Your old landlord is first on
      today’s list of cases.
    staging: Carried everywhere, feet dangling.
    adversity: {Jumps: 6, Footwork: 5, Spins: 6, Synchronization: 5, Spirals: 6, Lifts: 3}
    bonus:
      amount: +2
      themes: [Footwork, Lifts]
      text: One of your decrees still stands.
    origin: printkit

  - name: The City of Brass
    type: Temptation
    icon: temple-gate
    text: >-
      Its people sit dead among their riches. A tablet says to take all you like, except what the queen wears. It is
      by far the best piece.
    staging: The company, frozen in mid-step.
    adversity: 8
    bonus:
      amount: +3
      themes: [Jumps, Spirals]
      text: Death holds no terror for you.
    origin: printkit

  - name: A Dream of Cairo
    type: Temptation
    icon: night-sleep
    text: >-
      Three nights running, a voice says that your fortune lies in a far city. To go, you must abandon someone who
      needs you here.
    staging: Pulled by both hands at once.
    adversity: 4
    bonus:
      amount: +1
      themes: [Spirals, Lifts]
      text: It was under your own fountain.
    origin: printkit

  - name: The Speech of Beasts
    type: Temptation
    icon: donkey
    text: >-
      You understand the animals, and will die if you tell. The donkey has just made you laugh, and your family
      demands to know why.
    staging: A barnyard chorus that only you hear.
    adversity: 5
    bonus:
      amount: +2
      themes: [Footwork]
      text: The rooster gives good advice.
    origin: printkit
