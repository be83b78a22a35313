# The design on the backs. All of it is drawn twice, once upside down, so that no card shows which way up it is.
box:
  background: dark
  radius: 2.2mm
  padding: 1.5mm
  stack:
    - border: 0.8pt gold
      radius: 1.2mm
      padding: 0.9mm
      stack:
        - border: 0.35pt cream
          column:
            - for: turn in [0, 180]
              height: 50%
              rotate: "{{ turn }}"
              stack:
                - {pattern: stars, size: 12.6mm, color: "{{ mix('dark', 'cream', 0.4) }}"}
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      stack:
        - at: 50% 17%
          size: 17mm
          shape: circle
          background: dark
          border: 0.7pt gold
          padding: 0.7mm
          stack:
            - {use: rosette, with: {loops: 12, slim: 62%, line: 0.3pt cream}}
            - {icon: spades, color: gold, size: 6mm}
    - size: 41mm
      shape: circle
      background: dark
      border: 0.9pt gold
      padding: 1mm
      stack:
        - {use: rosette, with: {loops: 24, slim: 50%, line: 0.3pt cream}}
        - {shape: circle, size: 18.5mm, background: accent, border: 0.9pt gold}
        - for: turn in [0, 90, 180, 270]
          size: 14.5mm
          rotate: "{{ turn }}"
          stack:
            - {icon: "{{ 'diamonds' if turn % 180 else 'spades' }}", color: cream, size: 5.4mm, anchor: top}
        - {shape: circle, size: 2mm, background: gold}
