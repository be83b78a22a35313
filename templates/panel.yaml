# A tinted box round its content, with a title if it is given one.
params: {title: , color: accent}
box:
  background: "{{ 'tint' if color == 'accent' else mix('paper', color, 0.09) }}"
  radius: 1.2mm
  padding: 2.2mm 2.8mm
  gap: 1mm
  column:
    - {text: "{{ title }}", style: label, color: "{{ legible(color) }}", keep_with_next: true}
    - slot: true
