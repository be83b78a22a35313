title: Objectives
expressions: yes
template: objective
origin: printkit
back: {template: vase-back, text: Objective, icon: laurels}
fields:
  name: {type: text, unique: true}
  points: {type: int, min: 1, max: 5, label: bragging points}
  icon: icon
  text: rich
  flavor: rich
rules:
  - count: {min: 18}
    message: Add as many objectives as you like. If you mean to play with fewer, lower this minimum.
  - name: secret
    same_back: true
    message: Objectives are secret, so they must all look alike from behind.
cards:
  - name: Usurper
    points: 5
    icon: stone-throne
    text: Hold the throne when the game ends.
    flavor: It is less comfortable than it looks.
  - name: Power Behind
    points: 4
    icon: puppet
    text: Write down another player’s deity before the Struggle begins. That deity ends the game on the throne.
    flavor: Let someone else attract the lightning.
  - name: Godslayer
    points: 4
    icon: zeus-sword
    text: Be the Victor, with an old god as the Defeated.
    flavor: There is a vacancy. You saw to that.
  - name: Loyal Retainer
    points: 3
    icon: kneeling
    text: Pay tribute to the chief god, and see the old pantheon keep its place.
    flavor: A small niche in a sound temple.
  - name: Lone Voice
    points: 4
    icon: shouting
    text: Be the only player to show an empty hand when tribute is demanded.
    flavor: You had rather thought the others would too.
  - name: United Front
    points: 2
    icon: three-friends
    text: Every player defies the chief god. Talk them into it however you can.
    flavor: On three. No, really, on three.
  - name: Peacemaker
    points: 5
    icon: olive
    text: Hold {{ attributes['Peace'] }} or {{ attributes['Story'] }}, and broker the merging of the two pantheons.
    flavor: Heaven can always be made to seat a few more.
  - name: Feeder of Ravens
    points: 3
    icon: raven
    text: The Last Battle is fought as Total War, and your side wins it.
    flavor: The poets will need something to work with.
  - name: Champion
    points: 3
    icon: swords-emblem
    text: Win two duels, or win one in which you roll fewer dice than your opponent.
    flavor: Choose your weapon. Take your time.
  - name: Patron of the Land
    points: 4
    icon: greek-temple
    text: Control all three communities of one area at the same time.
    flavor: From the palace roof to the pigsty.
  - name: Voice of the Poor
    points: 3
    icon: fist
    text: Have three lower-class communities loyal to you at once.
    flavor: Small offerings, but so very many.
  - name: Far Wanderer
    points: 4
    icon: walking-boot
    text: Have followers in four different areas at once.
    flavor: A different name in every port.
  - name: Maker of Saints
    points: 2
    icon: prayer
    text: Raise a community to 6 faith by Travel, then name its saint and tell of one miracle.
    flavor: Relics are available at the door.
  - name: Golden Idol
    points: 2
    icon: gold-stack
    text: When the Struggle ends, your communities hold more finance than any other player’s.
    flavor: It is the thought that counts, and you count it nightly.
  - name: Magpie
    points: 5
    icon: swap-bag
    text: Hold attributes that began with four different old gods.
    flavor: God of horses, sleep, music and whatever that is.
  - name: Clean Hands
    points: 3
    icon: open-palm
    text: Gain a community, and reach the Last Battle without once declaring a Tariff or a Civil War.
    flavor: You only ever talked to them.
  - name: Family Secret
    points: 2
    icon: family-tree
    text: Get two other players to call you their parent, child or spouse in tales of their own.
    flavor: Now that you mention it, there is a likeness.
  - name: Running Joke
    points: 1
    icon: goose
    text: Choose a humble animal now. Work it into three tales, until another player puts it in one of theirs.
    flavor: And the goose was there also.
