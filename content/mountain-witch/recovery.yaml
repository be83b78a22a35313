# The roll that a ronin makes after being taken out.
title: Recovery
fields:
  roll: text
  result: rich
rows:
  - {roll: Win by 5+, result: "You rise, with one injury (−1)."}
  - {roll: Win by 2–4, result: "You rise, with two injuries (−2)."}
  - {roll: Gap of 0–1, result: No change. Try again next scene.}
  - {roll: Lose by 2–4, result: "You sink: −1 on later recovery rolls."}
  - {roll: Lose by 5+, result: You die.}
