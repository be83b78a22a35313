# A diamond lattice, with a lozenge in every other pane.
tile:
  width: 8mm
  height: 12mm
  stack:
    - {path: "M40 0 80 60 40 120 0 60Z", view: [80, 120], border: 0.45pt}
    - {path: "M40 46 49.33 60 40 74 30.67 60Z", view: [80, 120], background: current}
