drawn_for: 0.5in
front:
  background: "{{ card.color }}"
  stack:
    - {icon: "{{ card.icon }}", color: "{{ card.figure }}", size: 8.5mm, anchor: center}
