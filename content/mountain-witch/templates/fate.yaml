drawn_for: index-3x5
front:
  background: paper
  column:
    - height: 50mm
      background: ink
      stack:
        - {pattern: snow, size: 25.4mm, color: "{{ mix('ink', 'slate', 0.8) }}"}
        - {shape: circle, size: 38mm, background: accent, at: 50% 25mm}
        - {text: "{{ card.kanji }}", style: kanji, size: 76pt, color: snow, at: 50% 24.5mm}
        - {if: not card.kanji, icon: "{{ card.icon }}", size: 25mm, color: snow, at: 50% 24.5mm}
        - {use: sea, with: {depth: 1, water: paper, foam: rule, wave: "{{ mm(8.5) * size.scale }}"}, anchor: bottom}
    - height: fill
      padding: 2.5mm 6mm 6mm
      align: center
      gap: 2mm
      shrink_to: 8pt
      column:
        - {text: "{{ card.name }}", style: title, size: 15pt, leading: 1.15, height: fill, valign: middle}
        - {text: "{{ card.meaning }}", italic: true, size: 10.5pt, leading: 1.2, balance: true, min_height: 13.5mm, valign: middle}
        - valign: middle
          gap: 2mm
          row:
            - {rule: 0.5pt accent, width: fill}
            - {icon: "{{ card.icon }}", size: 7mm, color: accent}
            - {rule: 0.5pt accent, width: fill}
        - {text: "{{ card.play }}", size: 9.5pt, leading: 1.2, balance: true, min_height: 17mm}
        - {text: Keep this card secret, style: label}
