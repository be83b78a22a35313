title: Foes
origin: printkit
fields:
  name: {type: text, unique: true}
  scores: {type: map, keys: {type: ref, to: influences}, of: {type: int, min: 1}, complete: true}
  text: rich
rows:
  - name: The Undying Queen
    text: A mortal who has won the same war eleven times. Her mages lend her these dice.
    scores: {Dawn: 4, Ice: 2, Island: 3, Breath: 2}
  - name: Ommel, Eternal of Mayflies
    text: The thief, who could not bear one more short life.
    scores: {Dawn: 4, Ice: 5, Island: 3, Breath: 8}
  - name: The Dregs
    text: Three Daemons, each with these dice, who told Ommel where the vials were kept. They like to Link.
    scores: {Dawn: 5, Ice: 2, Island: 4, Breath: 2}
