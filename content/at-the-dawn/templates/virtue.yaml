drawn_for: poker
front:
  background: paper
  column:
    - {use: sky, with: {icon: "{{ card.icon }}", tall: 26}}
    - height: fill
      padding: 2.2mm 4.5mm 4mm
      gap: 1mm
      align: center
      column:
        - {text: "{{ card.name }}", style: title, size: 16pt}
        - {text: "{{ card.vow }}", italic: true, size: 9.5pt, leading: 1.15, color: accent, balance: true}
        - text: "**Tested when you** {{ card.tested }}."
          size: 9pt
          leading: 1.15
          balance: true
          height: fill
          valign: middle
          shrink_to: 8pt
        - if: card.temptation
          width: fill
          background: tint
          radius: 1.5mm
          padding: 1.5mm 2mm
          min_height: 16.6mm
          valign: middle
          column:
            - {text: "A trial by {{ card.temptation }}", style: label}
            - {text: "{{ card.temptation.trial }}", size: 8.5pt, leading: 1.14, balance: true}
