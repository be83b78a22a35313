drawn_for: index-3x5
let:
  about: "{{ card.act or card }}"
front:
  background: paper
  column:
    - height: "{{ '50mm' if card.act else '38mm' }}"
      stack:
        - {pattern: snow, size: 25.4mm, background: accent, color: "{{ mix('accent', 'snow', 0.25) }}", margin: {bottom: 1mm}}
        - shape: circle
          size: "{{ '36mm' if card.act else '26mm' }}"
          at: 50% 50%
          background: ink
          stack: [{text: "{{ about.kanji }}", style: kanji, size: "{{ '66pt' if card.act else '50pt' }}", color: snow, valign: middle}]
        - {use: sea, with: {depth: 0, water: paper, foam: paper, wave: "{{ mm(8.5) * size.scale }}"}, anchor: bottom}
    - height: fill
      padding: 2mm 6mm 6mm
      align: center
      gap: 1.5mm
      shrink_to: 8pt
      column:
        - {text: "{{ card.name if card.act else 'For the GM' }}", style: label, size: 8pt, tracking: 16%}
        - {text: "{{ about.name }}", style: title, size: 17pt}
        - {text: "{{ about.text }}", size: 10.5pt, leading: 1.2, height: fill, valign: middle}
        - {if: card.ruling, text: "**Ruling.** {{ card.ruling }}", size: 9pt, leading: 1.15, background: frost, radius: 1.2mm, padding: 1.2mm 2mm}
