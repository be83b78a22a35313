# Offense or Defense: its number, or room to write it.
params: {name: Offense, amount: }
box:
  height: 9mm
  padding: 0mm 2mm 0mm 1.5mm
  gap: 1mm
  radius: 1.5mm
  border: 0.6pt accent
  background: white
  valign: middle
  color: accent
  row:
    - {icon: "{{ name | lower }}", size: 4.2mm}
    - {text: "{{ name[:3] }}", style: label}
    - if: amount is none
      width: fill
      height: 7mm
      field: "{{ name }}"
      stack: []
      else: {text: "{{ amount }}", style: figure, color: ink, width: fill, align: right}
