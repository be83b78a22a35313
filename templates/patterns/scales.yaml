# Fish or dragon scales, each with a rib.
tile:
  width: 8mm
  height: 8mm
  stack:
    - {path: "M0 0A40 40 0 0 0 80 0M0 80A40 40 0 0 0 40 40A40 40 0 0 0 80 80", view: [80, 80], border: 0.55pt}
    - {path: "M40 8Q44 21 40 32Q36 21 40 8Z M0 48Q4 61 0 72Q-4 61 0 48Z", view: [80, 80], background: current}
