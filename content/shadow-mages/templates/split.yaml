# The points to share between Offense and Defense.
params: {amount: 0}
box:
  width: 10mm
  height: 9mm
  background: accent
  radius: 1.5mm
  valign: middle
  column:
    - {text: Split, style: label, size: 6pt, color: white, align: center, leading: 1}
    - {text: "{{ amount }}", style: figure, color: white}
