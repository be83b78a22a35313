# One numbered step.
params: {number: 1, text: }
box:
  gap: 2mm
  keep_together: true
  valign: top
  row:
    - {text: "{{ number }}", style: figure, size: 8pt, color: paper, shape: circle, background: accent, width: 4.2mm, height: 4.2mm, valign: middle}
    - {text: "{{ text }}", width: fill}
