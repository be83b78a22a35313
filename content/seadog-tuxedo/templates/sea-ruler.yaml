# The scale lies along the top edge, so that it can touch the ice cube.
front:
  background: white
  column:
    - {use: ruler, with: {length: "{{ card.inches }}"}, align: center}
    - {space: 2mm}
    - {pattern: ripples, color: accent, height: 5mm, size: 6mm}
    - height: fill
      background: ice
      padding: 1.5mm 8mm 3.5mm
      gap: 4mm
      valign: middle
      row:
        - {image: art/penguin-pirate.svg, fit: contain, size: 20mm}
        - width: fill
          gap: 0.6mm
          column:
            - {text: "{{ card.name }}", style: shout, size: 20pt, color: dark}
            - {text: "{{ card.text }}"}
        - {icon: melting-ice-cube, size: 15mm, color: accent}
