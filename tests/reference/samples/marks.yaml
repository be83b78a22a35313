# Boxes that are drawn with a pen.
boxes:
  path: {stack: [{path: M0 10 C0 0 6 0 10 6 Q14 0 20 2 A6 6 0 0 1 14 10 Z, view: [20, 10], margin: 3mm, background: teal}]}
  path-outline: {stack: [{path: M0 10 L3 0 L6 8 h4 V2, view: [10, 10], margin: 4mm, border: 3pt crimson}]}
  path-crossing: {stack: [{path: M5 0 L8 10 L0 4 H10 L2 10 Z, view: [10, 10], size: 18mm, background: {fade: [gold, red]}}]}
  line: {stack: [{line: [10% 80%, 40% 4mm, 90% 60%], border: 1.5pt navy}, {line: [10% 90%, 90% 90%], border: 1pt dashed}]}
  line-filled: {stack: [{line: [10% 80%, 40% 4mm, 90% 60%], background: wheat, border: 1pt}]}
  rule: {padding: 3mm, gap: 4mm, column: [{rule: 0.3pt}, {rule: 2pt crimson}, {rule: 1pt dashed}, {rule: 1.5pt teal dotted}]}
  rule-upright: {padding: 3mm, gap: 2mm, row: [Left, {rule: 1pt crimson}, Right]}
  write: {padding: 2mm, column: [{write: Name, lines: 3, spacing: 4mm, field: Full name}]}
  write-fill: {padding: 2mm, column: [{write: Notes, height: fill, spacing: 3mm}]}
  write-value: {padding: 2mm, column: [{write: Name, value: Ada, max_width: 100%}]}
  tick: {padding: 2mm, gap: 1mm, column: [{tick: Open}, {tick: Spent, ticked: true}, {tick: Large, size: 6mm, gap: 4mm}]}
  track: {padding: 2mm, column: [{track: 5, filled: 2}, {space: 2mm}, {track: 4, filled: 3, fill_color: crimson, shape: diamond}]}
  track-numbered: {padding: 2mm, column: [{track: 4, numbered: true, start: -1, marked: 1, filled: 1, size: 6mm}]}
  track-grouped: {padding: 2mm, column: [{track: 14, group: 3, size: 3mm, gap: 0.5mm, shape: rectangle}]}
  track-spread: {padding: 2mm, column: [{track: 3, spread: true, shape: hexagon, size: 7mm}]}
