drawn_for: poker
front:
  background: paper
  align: center
  column:
    - background: clay
      padding: 4.5mm 4.5mm 1.5mm
      row:
        - {text: "Objective {{ number }}", style: label, color: ink, size: 9pt}
    - use: key-band
    - height: fill
      padding: 3mm 4.5mm 2.5mm
      gap: 1.5mm
      shrink_to: 8.5pt
      column:
        - {icon: "{{ card.icon }}", size: 19mm}
        - {text: "{{ card.name }}", font: display, bold: true, size: 13pt, leading: 1.1, color: accent}
        - {text: "{{ card.text }}", size: 10pt, leading: 1.18, balance: true, height: fill, valign: middle}
        - {text: "{{ card.flavor }}", style: flavor, balance: true}
    - background: ink
      color: paper
      padding: 2.2mm 4.5mm 4mm
      gap: 2.5mm
      valign: middle
      row:
        - shape: circle
          size: 9.5mm
          background: clay
          valign: middle
          column:
            - {text: "{{ card.points }}", font: display, bold: true, size: 16pt, leading: 1, color: ink}
        - align: left
          column:
            - {text: "Bragging {{ 'point' if card.points == 1 else 'points' }}", style: label, color: paper}
            - {text: "{{ card.points * 2 }} if revealed from the start", size: 8.5pt, italic: true}
