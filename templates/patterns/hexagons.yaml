# A honeycomb of hexagons, flat side up.
tile:
  width: 12mm
  height: 6.93mm
  stack:
    - {path: "M0 34.65 20 0H60L80 34.65 60 69.3M0 34.65 20 69.3M80 34.65H120", view: [120, 69.3], border: 0.5pt}
