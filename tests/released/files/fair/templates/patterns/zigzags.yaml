tile:
  width: 12mm
  height: 6mm
  stack:
    - {path: "M0 40 L60 10 L120 40", view: [120, 60], border: 0.5pt}
    - {path: "M60 30 L72 44 H48 Z", view: [120, 60], background: current}
