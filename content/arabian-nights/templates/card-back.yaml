# Star tiling behind a star medallion.
params: {label: "", icon: emblem, ground: dark, medal: gold, ink: dark}
box:
  background: "{{ ground }}"
  stack:
    - {pattern: stars, size: 15.875mm, color: "{{ mix(ground, medal, 0.4) }}"}
    - {use: star, with: {across: 52mm, ground: "{{ ground }}"}, anchor: center}
    - {use: star, with: {across: 48mm, ground: "{{ medal }}"}, anchor: center}
    - {shape: circle, size: 33.5mm, border: "0.6pt {{ ink }}", anchor: center}
    - anchor: center
      align: center
      color: "{{ ink }}"
      gap: 1mm
      column:
        - {icon: "{{ icon }}", size: 15mm, color: "{{ ink }}"}
        - {text: "{{ label }}", font: display, bold: true, size: 13pt, leading: 1.2}
