drawn_for: poker
params: {word: , icon: emblem, ground: dark, metal: gold}
back:
  background: "{{ ground }}"
  stack:
    - {pattern: starlight, color: silver, opacity: 60%, width: fill, height: fill}
    - use: mandorla
      with: {ground: "{{ ground }}", edge: "{{ metal }}"}
      width: 44mm
      height: 70mm
      anchor: center
    - anchor: center
      align: center
      gap: 1.5mm
      column:
        - {icon: "{{ icon }}", size: 23mm, color: silver}
        - {text: "{{ word }}", font: display, bold: true, size: 10.5pt, tracking: 6%, color: "{{ metal }}"}
