drawn_for: 46x53mm
let:
  land: "{{ token.terrain }}"
  spots: "{{ [[50, 17], [31, 27], [69, 27], [50, 35], [19, 43], [81, 43], [37, 48], [63, 48], [21, 62], [79, 62]] }}"
front:
  background: {fade: ["{{ land.light }}", "{{ land.deep }}"], angle: radial}
  stack:
    - {pattern: "{{ land.texture }}", size: 8mm, color: "{{ mix(land.light, land.deep, 0.75) }}", opacity: 55%}
    - use: rim
    - for: spot in spots
      let:
        turn: "{{ loop.index * 2 + token.points * 3 }}"
        nudge: "{{ sin(loop.index * 131 + number * 77) }}"
      image: "art/{{ land.scenery[turn % (land.scenery | length)] }}.svg"
      size: "{{ size.width * land.scale * (0.24 + 0.02 * nudge) }}"
      at: "{{ spot[0] + 1.5 * nudge }}% {{ spot[1] - nudge }}%"
    - {use: plaque, with: {label: "{{ land.name }}", points: "{{ token.points }}"}}
back:
  background: dark
  stack:
    - {pattern: waves, size: 9mm, color: "{{ mix('dark', 'white', 0.18) }}"}
    - {use: rim, with: {color: gold}}
    - {use: rose, size: 30mm}
