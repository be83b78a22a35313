# Halftone dots, on a screen at 45 degrees.
tile:
  width: 3mm
  height: 3mm
  stack:
    - view: [40, 40]
      background: current
      path: >-
        M3 10a7 7 0 0 1 14 0a7 7 0 0 1 -14 0Z M23 30a7 7 0 0 1 14 0a7 7 0 0 1 -14 0Z
