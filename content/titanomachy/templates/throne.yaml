drawn_for: poker
front:
  background: ink
  color: paper
  align: center
  column:
    - padding: 5mm 4mm 2.5mm
      gap: 1.5mm
      column:
        - {text: "{{ card.name }}", font: display, bold: true, size: 18pt}
        - {icon: "{{ card.icon }}", size: 23mm, color: clay}
    - {use: key-band, with: {figure: clay, ground: ink}}
    - height: fill
      background: paper
      color: ink
      padding: 2mm 4.5mm 4mm
      gap: 1.2mm
      valign: middle
      column:
        - {text: "{{ card.text }}", size: 9.5pt, leading: 1.15, balance: true}
        - row:
            - align: left
              column:
                - {for: test in card.succession, text: "**{{ loop.index }}.** {{ test }}", size: 9.5pt, leading: 1.18}
