drawn_for: 46x53mm
front:
  background: {fade: [sand, sand, "#6fc0d2", "#2f86ad"], angle: 180}
  stack:
    - use: rim
    - for: spot in [[50, 17], [31, 27], [69, 27], [50, 34]]
      image: art/cottage.svg
      size: 12mm
      at: "{{ spot[0] }}% {{ spot[1] }}%"
    - for: across in [24, 76]
      image: art/boat.svg
      size: 13mm
      at: "{{ across }}% 54%"
    - {use: plaque, with: {label: Harbour, points: "★"}}
