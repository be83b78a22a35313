# A lantern in the dark: the back of every card.
params: {words: Shadow Mages, icon: emblem, color: dark}
box:
  background: "{{ color }}"
  stack:
    - {pattern: crescents, color: "{{ mix(color, 'white', 0.16) }}"}
    - {shape: circle, size: 52mm, at: 50% 42%, background: "{{ mix(color, 'amber', 0.1) }}"}
    - {shape: circle, size: 43mm, at: 50% 42%, background: "{{ mix(color, 'amber', 0.28) }}"}
    - {shape: circle, size: 34mm, at: 50% 42%, background: amber}
    - {icon: "{{ icon }}", size: 24mm, at: 50% 42%, color: charcoal}
    - text: "{{ words }}"
      style: {font: display, size: 17pt, color: amber, align: center, wrap: false}
      background: "{{ color }}"
      border: 0.6pt amber
      radius: 1.5mm
      padding: 1.2mm 3mm
      at: 50% 83%
