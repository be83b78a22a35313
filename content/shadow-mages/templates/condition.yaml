# A Location’s tokens are dark, and an NPC’s are light.
drawn_for: 22mm
let: {is_place: "{{ card.marks == 'Location' }}"}
front:
  background: "{{ 'dark' if is_place else 'amber' }}"
  color: "{{ 'amber' if is_place else 'ink' }}"
  align: center
  valign: middle
  gap: 0.5mm
  column:
    - {icon: "{{ card.icon }}", size: 9mm}
    - {text: "{{ card.name }}", bold: true, size: 8pt, leading: 1, wrap: false}
