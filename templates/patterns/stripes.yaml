# Hazard stripes, half ink and half ground. They overlap the next tile by a hair, so no seam shows.
tile:
  width: 8mm
  height: 8mm
  stack:
    - {path: "M0 0H40L-1 41V0Z M80 0 81 -1V39L39 81H-1Z", view: [80, 80], background: current}
