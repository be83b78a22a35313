# Breaking waves over a row of beads, as on the body of a vase.
tile:
  width: 10mm
  height: 12mm
  stack:
    - view: [100, 120]
      background: current
      path: >-
        M0 62C24 62 22 14 56 14C84 14 88 48 66 48C56 48 54 38 61 34C44 30 44 62 76 62H101V72H0Z
        M0 78H101V81H0Z M0 114H101V117H0Z
    - {shape: circle, size: 1.3mm, at: 25% 81%}
    - {shape: circle, size: 1.3mm, at: 75% 81%}
