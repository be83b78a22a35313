title: Themes
template: theme-card
fields:
  name: {type: text, unique: true}
  icon: icon
  tale: {type: rich, label: In the tale}
  ice: {type: rich, label: On the ice}
  gist: text
  bonuses:  # how many Bonuses name it
    compute: (conflicts + serendib) | map(attribute='bonus.themes') | flatten | select('eq', card) | length
rules:
  - count: 24
    message: >-
      Each Theme is a score on the character sheet. To add one, give it four copies, an icon in game.yaml, a number
      in every table of Adversity and some Bonuses, and raise this count by 4.
  - name: four-of-each
    count: 4
    per: name
    message: The Sultan’s Mood is drawn from four cards of each Theme.
  - name: drawn-blind
    same_back: true
    message: Themes are drawn blind.
cards:
  - name: Jumps
    icon: jumps
    gist: Force and prowess
    tale: Strength, daring and skill at a trade. You go straight at the problem.
    ice: Axels, loops and flying leaps.
    copies: 4
  - name: Footwork
    icon: footwork
    gist: Guile and quickness
    tale: Nimble fingers, fast talk and intrigue. You find the way around.
    ice: Quick steps and sudden turns.
    copies: 4
  - name: Spins
    icon: spins
    gist: Patience and vigilance
    tale: Endurance, focus and a watchful eye. You keep your balance and outlast it.
    ice: Whirling on one fixed point.
    copies: 4
  - name: Synchronization
    icon: synchronization
    gist: Timing and fellowship
    tale: Charm, romance, street sense and leadership. You move with other people.
    ice: In step with the troupe and the music.
    copies: 4
  - name: Spirals
    icon: spirals
    gist: Passion and faith
    tale: Inspiration, deep feeling and trust in Allah. You give your whole heart.
    ice: Long, sweeping, held glides.
    copies: 4
  - name: Lifts
    icon: lifts
    gist: Wealth and power
    tale: Money, rank, servants and magical things. You use what you command.
    ice: Raising a partner, throws and props.
    copies: 4
