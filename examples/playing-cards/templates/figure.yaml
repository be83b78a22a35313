# A double-headed court figure.
params: {who: , robe: , tunic: , pip: , color: }
box:
  background: cream
  border: 0.7pt dark
  radius: 1.5mm
  stack:
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      stack:
        - {icon: "{{ pip }}", color: "{{ color }}", size: 8.5mm, anchor: top-left, offset: 1.6mm 1.8mm}
        - for: layer in figures
          if: who in layer.of
          path: "{{ layer.path }}"
          view: [100, 86]
          height: 50%
          anchor: top
          background: "{{ {'robe': robe, 'tunic': tunic}[layer.fill] | default(layer.fill) }}"
          border: 0.45pt ink
    - {shape: rectangle, width: 93%, height: 2.6mm, background: gold, border: 0.45pt ink, radius: 1.3mm}
    - for: step in range(-5, 6)
      shape: diamond
      size: 1.7mm
      at: "{{ 50 + 8 * step }}% 50%"
      background: "{{ tunic }}"
    - {shape: circle, size: 7mm, background: gold, border: 0.45pt ink}
    - {shape: circle, size: 4.8mm, background: "{{ robe }}", border: 0.45pt ink}
    - {shape: diamond, size: 2.8mm, background: cream}
