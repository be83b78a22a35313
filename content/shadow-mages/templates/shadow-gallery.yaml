# The Shadows side by side, in the order that they can arrive.
box:
  keep_together: true
  background: charcoal
  radius: 1.5mm
  padding: 6mm 3mm
  gap: 1mm
  row:
    - for: shadow in shadows
      width: fill
      align: center
      color: white
      gap: 0.8mm
      column:
        - {shape: circle, size: 21mm, background: amber, padding: 3mm, stack: [{icon: "{{ shadow.icon }}", color: charcoal}]}
        - {text: "{{ shadow.name }}", font: display, size: 11pt, leading: 1.1, margin: {top: 1.2mm}}
        - {text: "Needs {{ shadow.needs }} Value", bold: true, size: 9.5pt, color: amber}
        - {text: "Off {{ shadow.offense }} · Def {{ shadow.defense }}", size: 9.5pt}
