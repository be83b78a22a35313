# The slots on the community cards take their size and shape from here.
title: Counters
size: 0.5in
shape: square
template: counter
count: 150
fields:
  name: {type: choice, of: [Faith, Force, Finance]}
  icon: icon
  color: color
  figure: color
rules:
  - name: fifty-of-each
    count: 50
    per: name
    message: There are 50 counters of each resource.
tokens:
  - {name: Faith, icon: faith, color: paper, figure: ink, copies: 50}
  - {name: Force, icon: force, color: ink, figure: paper, copies: 50}
  - {name: Finance, icon: finance, color: clay, figure: ink, copies: 50}
