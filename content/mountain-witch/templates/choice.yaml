# One of a row of tiles: a name over a few words.
params: {name: , value: }
box:
  width: fill
  background: tint
  radius: 1.2mm
  padding: 1.1mm 0.5mm
  align: center
  column:
    - {text: "{{ name }}", bold: true, color: accent, leading: 1.1}
    - {text: "{{ value }}", size: 9pt, leading: 1.1}
