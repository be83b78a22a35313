# The table from above: the Arctic by the players, and the Summer Isles by the GM.
let:
  spots: [88% 32%, 46% 30%, 67% 30%, 77% 72%, 56% 72%]
box:
  keep_together: true
  margin: {top: 2mm}
  gap: 1.5mm
  valign: middle
  row:
    - {text: Players, style: shout, size: 13pt, color: dark}
    - width: fill
      height: "{{ size.height - mm(212) if size.height > mm(278) else mm(66) }}"
      background: ice
      border: 1.6pt ink
      radius: 3mm
      clip: true
      stack:
        - {pattern: ripples, color: white}
        - {line: [11% 52%, 46% 27%], border: 1.2pt dark dashed}
        - {icon: melting-ice-cube, size: 9mm, padding: 1mm, radius: 2mm, background: ice, color: dark, at: 28% 40%}
        - {for: island in islands | where(waters='cold'), use: marker, with: {island: "{{ island }}", ground: white, color: accent}, at: 11% 55%}
        - for: island in (islands | where(waters='warm'))[:5]
          use: marker
          with: {island: "{{ island }}"}
          at: "{{ spots[loop.index - 1] }}"
    - {text: GM, style: shout, size: 13pt, color: dark}
parts:
  marker:
    params: {island: , ground: sand, color: lava}
    box:
      width: "{{ '30mm' if size.width > mm(170) else '18mm' }}"
      align: center
      gap: 0.6mm
      column:
        - {shape: circle, size: "{{ '18mm' if size.width > mm(170) else '15mm' }}", padding: 2.8mm, background: "{{ ground }}", border: 1pt ink, stack: [{icon: "{{ island.icon }}", color: "{{ color }}"}]}
        - {text: "{{ island.name }}", style: shout, size: 9.5pt, outline: 2pt ice}
