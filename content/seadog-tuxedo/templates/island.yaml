drawn_for: 3in
let: {is_cold: "{{ card.waters == 'cold' }}"}
front:
  background: "{{ 'dark' if is_cold else 'accent' }}"
  stack:
    - {pattern: "{{ 'snow' if is_cold else 'ripples' }}", color: ice, opacity: 55%, width: fill, height: fill}
    - {shape: circle, size: 64mm, anchor: center, background: "{{ 'white' if is_cold else 'sand' }}", border: 2pt ink}
    - anchor: center
      width: 50mm
      height: 52mm
      valign: middle
      padding: {bottom: 3mm}
      align: center
      gap: 1.2mm
      column:
        - {icon: "{{ card.icon }}", size: 21mm, color: "{{ 'accent' if is_cold else 'lava' }}"}
        - {text: "{{ card.name }}", style: shout, size: 20pt, wrap: false, shrink_to: 13pt}
        - {text: "{{ card.text }}", size: 9pt, leading: 1.2, width: 45mm, balance: true}
