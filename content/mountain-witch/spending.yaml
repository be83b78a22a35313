# What Trust points buy. They work only on the companion who gave them.
title: Spending Trust
fields:
  name: {type: text, unique: true, label: use}
  cost: text
  effect: rich
rows:
  - name: Aid
    cost: 1
    effect: Before they roll, pitch in. They add a die, and a failure does you no harm.
  - name: Narrate
    cost: 1
    effect: After they roll, tell how they succeed or fail. You need not be there.
  - name: Influence
    cost: 1+
    effect: Sway or force one action. They may price it by its impact, at 1 for minor, 3 for moderate or 6 for significant.
