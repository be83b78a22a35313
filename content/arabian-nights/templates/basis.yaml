drawn_for: poker
front:
  background: paper
  column:
    - height: 32mm
      background: gold
      stack:
        - {pattern: stars, size: 12.7mm, color: "{{ mix('gold', 'bronze', 0.35) }}"}
        - {use: arch, with: {icon: "{{ card.icon }}", rim: dark}, anchor: bottom}
        - use: star
          with: {across: 12.5mm, ground: dark}
          anchor: top-left
          offset: 4mm 4mm
          content: {text: "{{ card.adversity }}", bold: true, size: 17pt, leading: 1, color: gold}
    - height: fill
      padding: 2mm 4mm 4mm
      align: center
      column:
        - {text: Basis, style: label, color: bronze}
        - {text: "{{ card.name }}", style: title, size: 16pt, wrap: false, shrink_to: 11pt, margin: 1mm 0mm 0mm}
        - {text: "{{ card.text }}", size: 10pt, leading: 1.17, balance: true, height: fill, valign: middle, shrink_to: 8pt}
        - text: "{{ card.question }}"
          style: {italic: true, size: 9.5pt, leading: 1.1, balance: true, color: accent}
          background: ice
          radius: 1.5mm
          padding: 1.3mm 2mm
          min_height: 11.5mm
          valign: middle
          shrink_to: 8pt
back:
  use: card-back
  with: {label: Basis, icon: magic-lamp, ground: gold, medal: dark, ink: gold}
