# What the winner of a conflict gets, by the gap between the two rolls.
title: Degrees of success
count: 6
fields:
  gap: {type: text, unique: true}
  name: {type: text, unique: true, label: degree}
  result: rich
rows:
  - {gap: 0, name: Tie, result: Neither side gains any ground.}
  - {gap: 1, name: Partial, result: The winner gets part of the way.}
  - {gap: 2, name: Mixed, result: A success; the loser gets a partial one.}
  - {gap: 3, name: Regular, result: The winner succeeds as intended.}
  - {gap: 4, name: Major, result: "A success, and a partial one besides."}
  - {gap: 5+, name: Double, result: Two full successes.}
