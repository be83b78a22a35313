# A word between two bronze lines.
params: {text: ""}
box:
  gap: 2mm
  valign: middle
  row:
    - {shape: rectangle, width: fill, height: 0.6pt, background: bronze}
    - {text: "{{ text }}", style: label}
    - {shape: rectangle, width: fill, height: 0.6pt, background: bronze}
