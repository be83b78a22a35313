params: {across: 7}
box:
  columns: "{{ across }}"
  gap: 1mm
  keep_together: true
  grid:
    - for: level in faith_scale
      background: tint
      padding: 0.9mm 1.5mm
      gap: 1.5mm
      valign: middle
      row:
        - {text: "{{ level.faith }}", font: display, bold: true, size: 13pt, leading: 1.1, color: accent, width: 3.2mm, align: center}
        - {text: "{{ level.meaning }}", size: 9pt, leading: 1.1, width: fill}
