# Fills, borders, outlines, clips, turns and opacity.
bar: &bar {width: 100%, height: 5mm, background: black}
pair: &pair
  - {size: 11mm, at: 40% 42%, background: crimson}
  - {size: 11mm, at: 58% 58%, background: steelblue, border: 2pt navy}
flag: &flag [{shape: rectangle, background: wheat}, {size: 5mm, anchor: top-left, background: crimson}]
boxes:
  colors:
    row:
      - for: fill in ['accent', 'accent 20%', '#a31f1c', 'rgb(20, 130, 90)', 'cmyk(0, 90, 85, 25)', 'current']
        width: fill
        color: purple
        background: "{{ fill }}"
  see-through: {stack: [*bar, {size: 16mm, background: "#e0202080", border: "4pt #2040e060"}]}
  fade: {stack: [{shape: rectangle, background: {fade: [crimson, white]}}]}
  fade-angle: {stack: [{shape: rectangle, margin: 3mm, background: {fade: [navy, gold], angle: 60}}]}
  fade-stops: {stack: [{shape: rectangle, margin: 3mm, radius: 4mm, background: {fade: [crimson, gold, teal, navy], angle: 90}}]}
  fade-radial: {stack: [{shape: rectangle, margin: 3mm, background: {fade: [gold, navy], angle: radial}}]}
  fade-to-clear: {stack: [*bar, {shape: rectangle, margin: 3mm, background: {fade: ["#e02020", "#e0202000"], angle: 90}}]}
  border: {stack: [{shape: rectangle, margin: 3mm, border: 3pt teal, column: [{height: fill, background: wheat}]}]}
  border-dashed: {stack: [{shape: rectangle, margin: 3mm, border: 1pt crimson dashed}]}
  border-dotted: {stack: [{shape: rectangle, margin: 3mm, border: 1.5pt dotted, color: navy}]}
  fill-none: {background: wheat, stack: [{size: 14mm, background: none, border: 1pt}]}
  border-hairline: {stack: [{shape: rectangle, margin: 3mm, border: 0.25pt}]}
  radius: {stack: [{shape: rectangle, margin: 3mm, radius: 5mm, background: wheat, border: 3pt teal}]}
  rectangle: {stack: [{shape: rectangle, width: 24mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  circle: {stack: [{shape: circle, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  hexagon: {stack: [{shape: hexagon, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  diamond: {stack: [{shape: diamond, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  triangle: {stack: [{shape: triangle, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  star: {stack: [{shape: star, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  arch: {stack: [{shape: arch, width: 20mm, height: 18mm, background: wheat, border: 1.5pt navy}]}
  clip: {stack: [{size: 14mm, clip: true, stack: [{shape: circle, size: 14mm, at: 80% 20%, background: teal}]}]}
  clip-off: {stack: [{size: 14mm, stack: [{shape: circle, size: 14mm, at: 80% 20%, background: teal}]}]}
  clip-radius: {stack: [{margin: 3mm, radius: 6mm, clip: true, border: 1pt, stack: *flag}]}
  clip-shape: {stack: [{size: 20mm, shape: star, clip: true, stack: [{image: art/flag.png}]}]}
  clip-in-clip:
    stack:
      - {size: 20mm, shape: circle, clip: true, stack: [{size: 20mm, at: 70% 50%, shape: diamond, clip: true, stack: *flag}]}
  turn: {stack: [{width: 18mm, height: 10mm, rotate: 25, stack: *flag}]}
  turn-back: {stack: [{width: 18mm, height: 10mm, rotate: -25, clip: true, radius: 3mm, stack: *flag}]}
  turn-quarters:
    padding: 2mm
    gap: 1mm
    row: [{for: "angle in [90, 180, 270]", rotate: "{{ angle }}", width: 10mm, height: 18mm, background: wheat, text: Up}]
  opacity: {stack: [*bar, {size: 16mm, background: crimson, opacity: 40%}]}
  opacity-as-one: {stack: [*bar, {opacity: 60%, stack: *pair}]}
  opacity-in-opacity: {stack: [*bar, {opacity: 70%, stack: [{opacity: 50%, stack: *pair}, {text: Faint, at: 25% 80%}]}]}
  opacity-none: {stack: [*bar, {opacity: 0%, stack: *pair}]}
