# The back of every card.
params: {words: "", icon: emblem, glow: toxic}
box:
  background: dark
  column:
    - {use: tape, with: {thick: 9mm}}
    - height: fill
      stack:
        - {pattern: dots, color: "{{ mix('dark', glow, 0.2) }}"}
        - {shape: circle, size: 38mm, at: 50% 42%, background: "{{ glow }}"}
        - {icon: "{{ icon }}", size: 28mm, at: 50% 42%, color: dark}
        - {text: "{{ words }}", font: display, size: 26pt, tracking: 4%, color: "{{ glow }}", outline: 4pt dark, align: center, width: 54mm, at: 50% 84%}
    - {use: tape, with: {thick: 9mm}}
