drawn_for: poker
front:
  background: paper
  column:
    - {use: poster, height: fill, with: {art: 26mm, glow: hazard, title_size: 18pt}}
    - height: 43mm
      padding: 2.4mm 4mm 4.2mm
      gap: 1.2mm
      spread: true
      style: {size: 8.5pt, leading: 1.18}
      shrink_to: 8pt
      column:
        - gap: 1.2mm
          column:
            - {text: "{{ card.holds }} · {{ card.at_once }} at once", style: label, size: 8pt, align: center}
            - {use: ammo, with: {gun: "{{ card }}"}}
        - text: "{{ card.text }}"
        - text: "**{{ card.kind.name }}.** {{ card.kind.text }}"
back: {use: drive-in, with: {words: Gun, icon: crosshair, glow: hazard}}
