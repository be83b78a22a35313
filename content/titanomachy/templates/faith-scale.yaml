box:
  gap: 1mm
  keep_together: true
  align: center
  row:
    - for: level in faith_scale
      width: fill
      background: tint
      padding: 1.2mm 0.5mm
      column:
        - {text: "{{ level.faith }}", font: display, bold: true, size: 13pt, leading: 1.1, color: accent}
        - {text: "{{ level.meaning }}", size: 9pt, leading: 1.1}
