drawn_for: poker
let: {side: "{{ '5mm' if card.load <= 8 else '3.6mm' }}"}
front:
  background: paper
  column:
    - {use: poster, height: fill, with: {art: 23mm, glow: hazard, title_size: 18pt}}
    - height: 46mm
      padding: 2.2mm 4.5mm 4mm
      gap: 1.4mm
      style: {size: 8pt, leading: 1.2}
      column:
        - {text: "{{ card.load }} {{ card.unit }} · {{ card.at_once }} at once", style: label, align: center}
        - wrap: true
          align: center
          gap: 0.8mm
          row:
            - for: group in range(card.load) | batch(card.at_once)
              background: ink
              radius: 1.2mm
              padding: 0.6mm
              row:
                - {track: "{{ group | length }}", size: "{{ side }}", gap: 0.6mm, background: white, border: 0.3pt ink}
        - text: "{{ card.text }}"
        - text: "**{{ card.kind.name }}.** {{ card.kind.text }}"
back: {use: drive-in, with: {words: Gun, icon: crosshair, glow: hazard}}
