# How hard a minion is to harm. `harm` is what it suffers when a ronin wins by 1, 2, 3, 4, and 5 or more.
title: Strengths
count: 4
fields:
  name: {type: choice, of: [weak, able, strong, unbeatable], unique: true}
  harm: {type: list, length: 5, of: {type: ref, to: damage}, optional: true}
  note: rich
  rank: {type: int, compute: number}
rules:
  - each: (row.harm is none) == (row.name == 'unbeatable')
    message: An unbeatable minion takes no harm, and every other strength lists five results.
rows:
  - name: weak
    harm: [Hurt, Taken out, Taken out, Taken out, Taken out]
    note: On a 2, it gains a partial success as well.
  - name: able
    harm: [Flesh wound, Hurt, Hurt, Taken out, Taken out]
    note: On a 2, it gains a partial success as well.
  - name: strong
    harm: [Flesh wound, Mutual injury, Hurt, Injury, Taken out]
    note: It suffers damage just as a ronin does.
  - name: unbeatable
    note: No mortal can hurt it or take it out, whatever the dice say. Hide, run or outwit it.
