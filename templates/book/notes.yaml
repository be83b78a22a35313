# A page that fills out a folded booklet's last sheet.
box:
  height: fill
  gap: 1mm
  column:
    - {text: Notes, style: heading}
    - {write: "", height: fill}
