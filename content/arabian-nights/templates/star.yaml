# An eight-pointed star, with whatever it is given at its centre.
params: {across: 12mm, ground: gold}
box:
  size: "{{ across }}"
  stack:
    - view: [120, 120]
      background: "{{ ground }}"
      path: >-
        M120 60 102.4 77.6 102.4 102.4 77.6 102.4 60 120 42.4 102.4 17.6 102.4 17.6 77.6 0 60 17.6 42.4 17.6 17.6 42.4
        17.6 60 0 77.6 17.6 102.4 17.6 102.4 42.4Z
    - {column: [{slot: true}], anchor: center, align: center}
