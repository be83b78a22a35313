drawn_for: poker
params: {text: "", icon: emblem}
back:
  background: ink
  stack:
    - {pattern: frieze, color: accent, width: fill, height: fill}
    - anchor: center
      shape: circle
      size: 47mm
      background: ink
    - anchor: center
      shape: circle
      size: 43mm
      background: clay
    - anchor: center
      shape: circle
      size: 40mm
      border: 0.7pt ink
      align: center
      valign: middle
      gap: 1.5mm
      column:
        - {icon: "{{ icon }}", size: 20mm}
        - {text: "{{ text }}", font: display, bold: true, size: 11pt}
