# Waning moons in staggered rows, with a mote between each pair.
tile:
  width: 14mm
  height: 14mm
  stack:
    - view: [140, 140]
      background: current
      path: >-
        M42 18A18 18 0 1 0 42 52A18.5 18.5 0 0 1 42 18Z M98 88A18 18 0 1 1 98 122A18.5 18.5 0 0 0 98 88Z
        M105 29L109 35 105 41 101 35Z M35 99L39 105 35 111 31 105Z
