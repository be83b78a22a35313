# A gold-rimmed ogee arch with an icon standing in it.
params: {icon: emblem, across: 29mm, tall: 28mm, figure: 17mm, ground: paper, ink: accent, rim: gold}
box:
  width: "{{ across }}"
  height: "{{ tall }}"
  stack:
    - {path: "M0 100V54C0 22 38 24 50 0C62 24 100 22 100 54V100Z", view: [100, 100], background: "{{ rim }}"}
    - {path: "M3.5 103V54C3.5 25 37 27 50 7C63 27 96.5 25 96.5 54V103Z", view: [100, 100], background: "{{ ground }}"}
    - {icon: "{{ icon }}", size: "{{ figure }}", color: "{{ ink }}", at: 50% 63%}
