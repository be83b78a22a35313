# An arcade of pointed ogee arches, with a lamp in each.
tile:
  width: 10mm
  height: 15mm
  stack:
    - {path: "M0 146H100 M8 146V72C8 34 40 36 50 8C60 36 92 34 92 72V146", view: [100, 150], border: 0.55pt}
    - {path: "M18 146V73C18 44 38 45 50 28C62 45 82 44 82 73V146 M50 28V66", view: [100, 150], border: 0.3pt}
    - {path: "M50 64 57 78 50 94 43 78Z M0 12 6 22 0 32 -6 22Z", view: [100, 150], background: current}
