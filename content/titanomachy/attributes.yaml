title: Attributes
expressions: yes
template: attribute
back: {template: vase-back, text: Attribute, icon: emblem}
fields:
  name: {type: text, unique: true}
  deity: {type: ref, to: deities}
  prime: {type: bool, default: false}
  icon: {type: icon, unique: true}
  text: rich
  prompt: rich # a way into the tale that wins it
  power: {type: rich, optional: true}
rules:
  - count: 36
    message: >-
      Each old god starts with six attributes. To add one, take another away from the same god; a new god needs six
      of its own, and this count raised.
  - name: six-each
    count: 6
    per: deity
    message: Each old god starts with six attributes.
  - name: one-prime
    count: 1
    where: card.prime
    per: deity
    message: Each old god has exactly one prime attribute.
# The game names Peace, Story, Sun and Sea. Their tales, and who holds them, are printkit's.
cards:
  - name: Sky
    deity: Zeos
    prime: true
    icon: sun-cloud
    text: "{{ deities['Zeos'] }} climbed up to look for the shelf that the jar fell from, got stuck, and declared the place a kingdom."
    prompt: What has been holding it up all this time?
    origin: printkit
  - name: Thunder
    deity: Zeos
    icon: focused-lightning
    text: The last word in every argument. It is kept in a bronze chest, and has not been counted lately.
    prompt: How did you learn to make that noise?
    origin: printkit
  - name: Law
    deity: Zeos
    icon: scales
    text: Twelve rules were handed down to mortals. The gods are excused from eleven.
    prompt: Bring a case against its keeper, and win.
    origin: printkit
  - name: Oaths
    deity: Zeos
    icon: knot
    text: Every promise ties a knot in one long cord. Whoever holds the end can feel the liars tugging.
    prompt: Which god’s knot did you find undone?
    origin: printkit
  - name: Hospitality
    deity: Zeos
    icon: temple-door
    text: Any beggar at the door may be a god in rags, so the wise household keeps some soup hot.
    prompt: You knocked in disguise. Who turned you away?
    origin: printkit
  - name: Victory
    deity: Zeos
    icon: laurel-crown
    text: A winged thing that perches on the winner. {{ deities['Zeos'] }} clipped its feathers long ago, but feathers grow back.
    prompt: Name the contest that nobody thought you could win.
    origin: printkit

  - name: Sea
    deity: Kylos
    prime: true
    icon: trident
    text: It was sweet water until the day the lots were thrown. {{ deities['Kylos'] }} denies having wept.
    prompt: What did you drop in the deep, and what did it become?
  - name: Winds
    deity: Kylos
    icon: whirlwind
    text: Four of them live in a goatskin bag and are let out by turns. There used to be five.
    prompt: Tell us where the fifth wind has been living.
    origin: printkit
  - name: Horses
    deity: Kylos
    icon: horse-head
    text: A wave that ran so far up the beach that it needed legs to get home.
    prompt: Who first dared to ride one, and on whose advice?
    origin: printkit
  - name: Earthquakes
    deity: Kylos
    icon: broken-wall
    text: Now and then {{ deities['Kylos'] }} takes hold of the land by one corner and tries to shake {{ deities['Zeos'] }} off the throne.
    prompt: Which city stayed standing because of you?
    origin: printkit
  - name: Voyages
    deity: Kylos
    icon: sailboat
    text: The first ship was a door, and its owner was only trying to keep the flood out.
    prompt: Describe the shore that only you have seen.
    origin: printkit
  - name: Monsters
    deity: Kylos
    icon: sea-serpent
    text: First drafts of the animals, hidden under the waves so that nobody would laugh.
    prompt: One of them calls you its parent. Explain.
    origin: printkit

  - name: Death
    deity: Manep
    prime: true
    icon: tombstone
    text: Somebody had to sweep up. {{ deities['Manep'] }} did it once, as a favour, and has never been relieved.
    prompt: How did you get out again, and who came with you?
    origin: printkit
  - name: Wealth
    deity: Manep
    icon: coins-pile
    text: All that glitters starts underground. Mortals only have it on loan, and {{ deities['Manep'] }} keeps the receipts.
    prompt: What did you sell that was never yours?
    origin: printkit
  - name: Sleep
    deity: Manep
    icon: night-sleep
    text: A nightly rehearsal, so that the real thing will come as less of a shock.
    prompt: What did you do while all heaven dozed?
    origin: printkit
  - name: Smithcraft
    deity: Manep
    icon: anvil-impact
    text: The hinges of the underworld had to bear a great deal of use. Swords and ploughs came from the offcuts.
    prompt: Show us the flaw you forged into a god’s best gift.
    origin: printkit
  - name: Memory
    deity: Manep
    icon: well
    text: The dead leave theirs in a well by the gate. It is nearly full, and has begun to mutter.
    prompt: You drank from it. What do the gods wish forgotten?
    origin: printkit
  - name: Peace
    deity: Manep
    icon: peace-dove
    text: Nobody else wanted it, so it went below.
    prompt: Whose quarrel did you end?
    power: In **Hearts & Minds**, you may broker a merging of the pantheons.

  - name: Earth
    deity: Gaia
    prime: true
    icon: mountaintop
    text: "{{ deities['Gaia'] }} lay down for a moment after the making of things, and woke up covered in farms."
    prompt: Which mountain is really you, or a piece of you?
    origin: printkit
  - name: Harvest
    deity: Gaia
    icon: cornucopia
    text: Bury one grain and get back forty. {{ deities['Gaia'] }} plays this trick every year, and every year {{ deities['Manep'] }} falls for it.
    prompt: Why did nothing grow the summer you were away?
    origin: printkit
  - name: Birth
    deity: Gaia
    icon: cosmic-egg
    text: Pinching out each mortal by hand grew tiresome, so {{ deities['Gaia'] }} left them the recipe.
    prompt: At whose impossible birth were you the midwife?
    origin: printkit
  - name: Revelry
    deity: Gaia
    icon: grapes
    text: Some grapes were forgotten in a warm cave. Three days of history are still missing.
    prompt: Account for those three days.
    origin: printkit
  - name: Herds
    deity: Gaia
    icon: ram-profile
    text: The sheep struck a bargain for safety from wolves, and did not ask to hear the rest of the terms.
    prompt: How do you steal a thousand cattle and leave no tracks?
    origin: printkit
  - name: Hearth
    deity: Gaia
    icon: fireplace
    text: The smallest altar, and the only one that is fed every day. The great gods think it beneath them.
    prompt: Tell of the night you kept one ember alive.
    origin: printkit

  - name: Moon
    deity: Selune
    prime: true
    icon: moon
    text: "{{ deities['Selune'] }}’s share of the lamp, chipped in the wars. It leaks, and must be refilled every month."
    prompt: Where does it go on the nights when it is dark?
    origin: printkit
  - name: Hunt
    deity: Selune
    icon: stag-head
    text: One white stag has been running since the first dusk. If it is ever caught, the year will stop.
    prompt: You had it cornered. What did it offer you?
    origin: printkit
  - name: Dreams
    deity: Selune
    icon: dream-catcher
    text: True ones and false ones are sent out from the same house, and the labels fell off ages ago.
    prompt: Whom did you visit asleep, and what did they build?
    origin: printkit
  - name: Witchcraft
    deity: Selune
    icon: cauldron
    text: The world was mended in a hurry. {{ deities['Selune'] }} knows where the cracks are, and tells a few friends.
    prompt: Which animal used to be somebody who annoyed you?
    origin: printkit
  - name: Love
    deity: Selune
    icon: cupidon-arrow
    text: Made as a weapon for the second war against {{ deities['Rapol'] }}. It went off in the workshop.
    prompt: Confess which of the old gods still pines for you.
    origin: printkit
  - name: Story
    deity: Selune
    icon: drama-masks
    text: Invented to fill the first long night.
    prompt: Who really told it first?
    power: In **Hearts & Minds**, you may broker a merging of the pantheons.

  - name: Sun
    deity: Rapol
    prime: true
    icon: heraldic-sun
    text: "{{ deities['Rapol'] }} drives the lamp across the sky each day, and has never once been asked to slow down and talk."
    prompt: What happened on the day you took the reins?
  - name: War
    deity: Rapol
    icon: crossed-swords
    text: It began as a private matter between twins. Mortals watched from the hills and took notes.
    prompt: Boast of the battle that you won without a blow.
    origin: printkit
  - name: Music
    deity: Rapol
    icon: lyre
    text: A bowstring hummed after a missed shot, and {{ deities['Rapol'] }} claimed to have meant it.
    prompt: Who judged your contest, and what became of their ears?
    origin: printkit
  - name: Healing
    deity: Rapol
    icon: rod-of-asclepius
    text: The arrows of plague come with a cure on the blunt end. Few think to turn them round.
    prompt: Whom did you mend when you had been told not to?
    origin: printkit
  - name: Prophecy
    deity: Rapol
    icon: all-seeing-eye
    text: From the top of noon you can just see tomorrow. {{ deities['Rapol'] }} has looked, and has been very quiet since.
    prompt: Recite the riddle that foretold your coming.
    origin: printkit
  - name: Fire
    deity: Rapol
    icon: torch
    text: Sparks fall from the chariot wheels. Every one is meant to be collected and handed back.
    prompt: What did it cost you to give one away?
    origin: printkit
