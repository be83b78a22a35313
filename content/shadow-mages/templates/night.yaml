# A lantern in the dark: the back of every card.
params: {words: Shadow Mages, icon: emblem, color: dark}
box:
  background: "{{ color }}"
  stack:
    - {pattern: starlight, size: 24mm, color: "{{ mix(color, 'white', 0.25) }}"}
    - {shape: circle, size: 52mm, at: 50% 42%, background: "{{ mix(color, 'amber', 0.1) }}"}
    - {shape: circle, size: 43mm, at: 50% 42%, background: "{{ mix(color, 'amber', 0.28) }}"}
    - {shape: circle, size: 34mm, at: 50% 42%, background: amber}
    - {icon: "{{ icon }}", size: 24mm, at: 50% 42%, color: charcoal}
    - {text: "{{ words }}", font: display, size: 17pt, color: amber, align: center, width: 54mm, at: 50% 82%}
