title: Virtues
template: virtue
back: {template: night-back, word: Virtue, icon: emblem}
fields:
  name: {type: text, unique: true, label: Virtue}
  icon: icon
  vow: text
  tested: {type: text, label: Tested when you}
  temptation: {compute: "temptations | where(virtue=card) | first"}
rules:
  - count: 9
    message: >-
      An elf shares its points among nine Virtues, and passes a test of each. To add one, give it a Temptation in
      temptations.yaml and a score on every elf, and raise virtue_points in game.yaml and this count.
  - same_back: true
    message: The GM may draw the next Virtue blind.
cards:
  - name: Courage
    icon: lion
    vow: I meet what must be met, unafraid.
    tested: could lose heart, or turn back from a daunting road
  - name: Truth
    icon: polar-star
    vow: I hear the secrets that mortals will call magic.
    tested: work or sense an enchantment, or seek to know a thing
  - name: Honor
    icon: scales
    vow: I give each life and each work its due.
    tested: could reach your goal by spending others, or Creation itself
  - name: Loyalty
    icon: linked-rings
    vow: My strength is my companions’, come what may.
    tested: could leave your fellows, or look on as they suffer
  - name: Discipline
    icon: hourglass
    vow: I have patience, a sure hand and a clear mind.
    tested: could take the cheap way, or must perform under pressure
  - name: Kindness
    icon: pouring-chalice
    vow: I love, and I give even my last cup of water.
    tested: could pass by another’s pain to serve your own need
  - name: Industry
    icon: anvil-impact
    vow: I waste none of my endless hours.
    tested: could drift into idleness, or into work that matters less
  - name: Responsibility
    icon: lantern-flame
    vow: I know my post, and I keep it.
    tested: could overstep your place, or let a duty lapse
  - name: Perseverance
    icon: mountain-road
    vow: What I begin, I finish.
    tested: could give up on a tangled task, or after a failure
