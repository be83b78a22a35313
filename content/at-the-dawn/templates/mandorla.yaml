# The leaf shape that frames every emblem in the kit.
params: {ground: paper, edge: gold}
box:
  stack:
    - {path: "M50 0C116 42 116 118 50 160C-16 118 -16 42 50 0Z", view: [100, 160], size: fill, background: "{{ ground }}", border: "1.1pt {{ edge }}"}
    - {path: "M50 7C109 46 109 114 50 153C-9 114 -9 46 50 7Z", view: [100, 160], size: fill, border: "0.4pt {{ edge }}"}
