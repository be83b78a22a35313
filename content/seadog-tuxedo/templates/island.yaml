# An island in its sea, or the Arctic on its floe.
drawn_for: 3in
let:
  is_cold: "{{ card.waters == 'cold' }}"
  floe: M50 1L66 6L79 7L86 21L97 31L95 47L99 63L88 75L83 90L66 92L52 99L37 93L21 91L14 77L3 66L6 50L2 34L14 23L21 8L37 7Z
  beach: >-
    M50 4C60 -2 70 2 76 10S94 18 95 32S101 48 98 60S88 72 85 82S70 95 60 95S44 102 34 96S16 90 12 78S-1 64 2 52
    S3 32 10 25S18 8 30 7S42 8 50 4Z
  coast: "{{ floe if is_cold else beach }}"
  turn: "{{ number * 70 }}"
front:
  background: "{{ 'dark' if is_cold else 'accent' }}"
  stack:
    - {pattern: "{{ 'snow' if is_cold else 'ripples' }}", color: ice, opacity: 55%, width: fill, height: fill}
    - {path: "{{ coast }}", view: [100, 100], size: 68mm, at: 50% 50%, rotate: "{{ turn }}", background: ice}
    - path: "{{ coast }}"
      view: [100, 100]
      size: 63mm
      at: 50% 50%
      rotate: "{{ turn }}"
      background: "{{ 'white' if is_cold else 'sand' }}"
      border: 1.6pt ink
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
