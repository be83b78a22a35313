# The booklet and the reference both read this. A `ruling` is printkit's, and settles what the game leaves unclear.
title: Actions
fields:
  name: {type: text, unique: true}
  kind: {type: choice, of: [free, normal]}
  target: text
  reach: {type: choice, of: [area, road, either], optional: true}   # where the map lists it
  effect: rich
  ruling: {type: rich, optional: true}
rules:
  - {name: two-free-actions, count: 2, where: card.kind == 'free'}
  - {name: eight-normal-actions, count: 8, where: card.kind == 'normal'}
rows:
  - name: Banking
    kind: free
    target: Two of your own
    effect: Move as much <finance> finance as you like from one to the other.
  - name: Mercenaries
    kind: free
    target: One of your own
    effect: Pay 2 <finance> finance for each. They leave after one round, unless they have fallen.
    ruling: >-
      Each is 1 force, within the limit of 6. Set its counter askew, lose it before other force, and remove it when
      play comes round to the same player’s turn.
  - name: Travel
    kind: normal
    target: Another of yours, in the same or an adjoining area
    reach: either
    effect: >-
      Pay 1 <finance> finance to send preachers. Roll <faith> faith against faith. If the senders roll higher, the
      target gains 1 faith.
  - name: Trade
    kind: normal
    target: Another deity’s, of the same class, in an adjoining area
    reach: road
    effect: >-
      Both gain 1 <finance> finance, unless the target refuses. An old god refuses only if you have attacked it
      with force.
    ruling: A Tariff or a Civil War against any of that god’s communities is such an attack.
  - name: Teach
    kind: normal
    target: Another deity’s, of the same class, in an adjoining area
    reach: road
    effect: >-
      Roll <faith> faith against faith. The loser drops 1 faith; a tie does nothing. **Win by 5** or more, and you
      may also tell a tale to take an attribute. **By 10** or more, the target becomes yours too.
    ruling: A converted community keeps whatever resources it has left.
  - name: Train
    kind: normal
    target: Itself
    effect: Pay 1 <finance> finance to gain 1 <force> force.
  - name: Tariff
    kind: normal
    target: Any in the same area
    reach: area
    effect: Roll your <force> force against its <finance> finance. Win, and it loses 1 finance; if not, you lose 1 force.
  - name: Trouble
    kind: normal
    target: Any in the same area
    reach: area
    effect: Roll your <faith> faith against its <force> force. Win, and it loses 1 force; if not, you lose 1 faith.
  - name: Tempt
    kind: normal
    target: Any in the same area
    reach: area
    effect: Roll your <finance> finance against its <faith> faith. Win, and it loses 1 faith; if not, you lose 1 finance.
  - name: Civil War
    kind: normal
    target: Another deity’s, in the same area
    reach: area
    effect: No dice. The side with more resources takes the loser’s community, at a price. Follow the Civil War steps.
