title: Basis cards
template: basis
fields:
  name: {type: text, unique: true}
  icon: icon
  text: rich
  question: rich
  adversity: int
rules:
  - count: {min: 10}
    message: Add as many Basis cards as you like. If you mean to play with fewer, lower this minimum.
  - name: basis-adversity
    each: card.adversity == 4
    message: every Basis has an Adversity of 4.
cards:
  - name: Wanderlust
    icon: caravel
    text: >-
      A month at home and your feet itch, even if home is Baghdad. Past the ice-deserts and over the ice-seas lie
      marvels that you have not yet seen.
    question: Will you ever have seen enough to stay in one place?
    adversity: 4
  - name: Woman Problems
    icon: broken-heart
    text: >-
      You mean well and think the best of everyone. Charmers can tell from across the street, and each one leaves you
      fooled, fleeced or holding the blame.
    question: Is there one who will deal truly with you, and can you win that heart?
    adversity: 4
  - name: Shiftless
    icon: rolling-dices
    text: >-
      You ran through your inheritance, learned no trade, and have your mother to support. Luck turns up all the time.
      It just never stays.
    question: What could make an honest citizen of a rogue like you?
    adversity: 4
  - name: Penniless
    icon: hummingbird
    text: >-
      You would be careful with money, if you ever met any. Wits, charity and Allah get you through each day, and
      health and friends cost nothing.
    question: What would you give up, to be rich and safe?
    adversity: 4
  - name: Power
    icon: jewel-crown
    text: >-
      After years of striving you are a minister, a foreign royal, or even the Kaliph. Your enemies are as great as you
      are, and they never stop plotting.
    question: Which error, or which trusted friend, will bring you down?
    adversity: 4
  - name: Faithful
    icon: prayer-beads
    text: >-
      Your trust in Allah is so firm that Iblis takes it as a dare. Friends betray you, camels kick you, ships sink under
      you. No matter, for Paradise waits.
    question: Is there a trial that your faith cannot bear?
    adversity: 4
  - name: Ambitious
    icon: stairs-goal
    text: >-
      From the top of every stair you see a higher one. No honour, fortune or feat will do while a greater exists, and
      danger looks to you like an open door.
    question: At what cost would you finally stop?
    adversity: 4
  - name: Justice-Seeking
    icon: scales
    text: >-
      When the blameless suffer and the guilty stroll home, others give thanks that it was not them. You step forward,
      wherever that may lead.
    question: Where will you draw the line?
    adversity: 4
  - name: Star-Crossed
    icon: lovers
    text: >-
      You love the fairest soul alive, who seems to love you too. But rank, family, distance or sorcery forbids the
      match, and behind each obstacle waits the next.
    question: Is love enough to overcome it all?
    adversity: 4
  - name: Curious
    icon: door-watcher
    text: >-
      What is in that midnight bundle? Whose face is that in the tower? Why does your neighbour murmur so fondly to a
      donkey? You simply have to know.
    question: Are some things better left unknown?
    adversity: 4
