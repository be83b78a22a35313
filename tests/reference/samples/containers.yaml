# Boxes that hold others, and the keys that measure and place them.
red: &red {size: 6mm, background: crimson}
blue: &blue {width: 9mm, height: 4mm, background: steelblue}
gold: &gold {size: 3mm, background: goldenrod}
boxes:
  column: {padding: 2mm, gap: 1mm, column: [*red, *blue, {height: fill, background: goldenrod}]}
  column-spread: {padding: 2mm, spread: true, align: right, column: [*red, *blue, *gold]}
  column-middle: {align: center, valign: middle, column: [*red, *blue]}
  row: {padding: 2mm, gap: 1mm, row: [*red, {width: fill, background: steelblue}, {width: fill 2, background: goldenrod}]}
  row-spread: {padding: 2mm, spread: true, valign: bottom, row: [*red, *blue, *gold]}
  row-wrap: {padding: 2mm, gap: 1mm, wrap: true, row: [*red, *blue, *blue, *red, *gold, *blue]}
  row-baseline: {padding: 2mm, gap: 1mm, valign: baseline, row: [{text: Big, size: 20pt}, {text: small, size: 7pt}]}
  stack: {stack: [{shape: rectangle, background: wheat}, {size: 14mm, background: teal}, *blue, *gold]}
  anchors:
    stack:
      - for: side in ['top-left', 'top', 'top-right', 'left', 'center', 'right', 'bottom-left', 'bottom', 'bottom-right']
        anchor: "{{ side }}"
        size: "{{ mm(2 + loop.index / 2) }}"
        background: teal
  offset-and-at:
    stack: [{<<: *red, anchor: bottom-right, offset: 2mm 5mm}, {<<: *blue, at: 30% 6mm}]
  grid: {padding: 2mm, columns: 3, gap: 1mm 3mm, grid: [{for: n in range(7), height: 5mm, background: teal}]}
  grid-widths: {padding: 2mm, columns: [5mm, fill, 25%], gap: 1mm, grid: [{for: n in range(5), height: 7mm, background: teal}]}
  flow: {padding: 2mm, columns: 2, gap: 1mm 3mm, flow: [{text: Across both of them, wide: true}, One, Two, Three, Four]}
  flow-column-width: {padding: 2mm, column_width: 9mm, gap: 1mm, flow: [A, B, C, D, E, F]}
  table:
    padding: 2mm
    columns: [10mm, fill]
    cell_padding: 0.3mm 1mm
    row_rules: 0.5pt crimson
    column_rules: 1pt steelblue dotted
    stripe: wheat
    table: [{header: true, bold: true, cells: [Roll, Result]}, {cells: [1–3, Miss]}, {cells: [4–6, Hit]}]
  table-joined:
    padding: 2mm
    row_rules: 0.5pt crimson
    table: [{joined: [2], cells: [{text: Across both, align: center}]}, {cells: [One, Two]}]
  space: {padding: 2mm, column: [*blue, {space: 2mm}, *gold, {space: fill}, *blue]}
  padding-and-margin:
    padding: 1mm 2mm 3mm 4mm
    column: [{height: fill, margin: {top: 2mm, left: 1mm}, padding: 2mm 5mm, background: wheat, column: [*blue]}]
  measures:
    padding: 2mm
    gap: 1mm
    valign: top
    row:
      - {width: 25%, height: 50%, background: teal}
      - {text: A, min_width: 9mm, background: wheat}
      - {text: B, min_height: 15mm, background: wheat}
  control:
    padding: 2mm
    gap: 1mm
    let: {most: 2}
    row: [{for: n in range(4), if: n < most, <<: *red, else: *gold}]
  part: {padding: 2mm, column: [{use: framed, with: {ground: wheat}, content: [*red, *blue]}]}
files:
  templates/framed.yaml:
    params: {ground: white}
    box: {background: "{{ ground }}", border: 1pt, padding: 1mm, column: [{use: dot}, {slot: true}]}
    parts: {dot: {box: *gold}}
