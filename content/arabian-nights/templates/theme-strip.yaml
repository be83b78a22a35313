box:
  gap: 1.5mm
  row:
    - for: one in themes
      width: fill
      background: tint
      radius: 1.5mm
      padding: 1.4mm 0mm 1mm
      align: center
      gap: 0.5mm
      column:
        - {icon: "{{ one.icon }}", size: 5.5mm, color: accent}
        - {text: "{{ one.name }}", bold: true, size: 9pt, color: accent}
