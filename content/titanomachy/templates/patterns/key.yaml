# A bold Greek key, which stays clear in a band as narrow as 4 mm.
tile:
  width: 6mm
  height: 6.6mm
  stack:
    - view: [100, 110]
      background: current
      path: M0 0H101V8H0Z M0 92H8V22H86V74H40V50H52V62H74V34H20V92H101V104H0Z
