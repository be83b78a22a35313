# A cartoon sea: rows of choppy crests, with a glint here and there.
tile:
  width: 12mm
  height: 10mm
  stack:
    - view: [120, 100]
      background: current
      path: >-
        M0 8Q30 42 60 8Q90 42 120.4 8V14Q90 47 60 14Q30 47 0 14Z M0 75Q15 75 30 58Q60 92 90 58Q105 75 120.4
        75V80.5Q105 80.5 90 64Q60 97 30 64Q15 80.5 0 80.5Z M18 40Q30 45 42 40Q30 50 18 40Z M48 90Q60 95 72 90Q60 100
        48 90Z
