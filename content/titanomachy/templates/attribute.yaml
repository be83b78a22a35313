drawn_for: poker
let:
  ground: "{{ 'ink' if card.prime else 'clay' }}"
  figure: "{{ 'clay' if card.prime else 'ink' }}"
front:
  background: paper
  align: center
  column:
    - background: "{{ ground }}"
      color: "{{ figure }}"
      padding: 4.5mm 4mm 2.5mm
      gap: 1.5mm
      column:
        - {text: "{{ card.name }}", font: display, bold: true, size: 17pt, wrap: false, shrink_to: 14pt}
        - {icon: "{{ card.icon }}", size: 24mm}
    - {use: key-band, with: {figure: "{{ figure }}", ground: "{{ ground }}"}}
    - height: fill
      padding: 2mm 4.5mm 1mm
      gap: 1.8mm
      valign: middle
      shrink_to: 8.5pt
      column:
        - {text: "{{ card.text }}", size: 10pt, leading: 1.18, balance: true}
        - {if: card.power, text: "{{ card.power }}", size: 9.5pt, leading: 1.18, balance: true, background: wash, padding: 1.2mm}
        - {text: "{{ card.prompt }}", size: 9.5pt, leading: 1.18, italic: true, color: accent, balance: true}
    - padding: 0mm 4.5mm 4mm
      gap: 1.5mm
      valign: middle
      row:
        - {icon: "{{ card.deity.icon }}", size: 5mm}
        - {text: "{{ 'Prime attribute' if card.prime else 'Attribute' }} of {{ card.deity.name }}", style: label, color: ink}
