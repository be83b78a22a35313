# Its content twice, head to head, to be folded along the middle and stood on the table.
box:
  height: fill
  stack:
    - column:
        - {height: 50%, rotate: 180, stack: [{slot: true}]}
        - {height: 50%, stack: [{slot: true}]}
    - {line: [0% 50%, 100% 50%], border: 0.5pt rule dashed}
