title: Foes
origin: printkit
fields:
  name: {type: text, unique: true}
  dawn: {type: int, min: 1}
  ice: {type: int, min: 1}
  island: {type: int, min: 1}
  breath: {type: int, min: 1}
  text: rich
rows:
  - name: The Undying Queen
    text: A mortal who has won the same war eleven times. Her mages lend her these dice.
    dawn: 4
    ice: 2
    island: 3
    breath: 2
  - name: Ommel, Eternal of Mayflies
    text: The thief, who could not bear one more short life.
    dawn: 4
    ice: 5
    island: 3
    breath: 8
  - name: The Dregs
    text: Three Daemons, each with these dice, who told Ommel where the vials were kept. They like to Link.
    dawn: 5
    ice: 2
    island: 4
    breath: 2
