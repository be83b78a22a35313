drawn_for: tarot
front:
  background: paper
  column:
    - use: sky
      with: {icon: "{{ card.icon }}", ground: iron, edge: silver, color: ember, tall: 39}
      content:
        - {use: figure, with: {value: "{{ card.dice }}", label: Dice}, anchor: bottom-left, offset: 3.5mm 2.5mm}
        - {use: figure, with: {value: "{{ card.threshold }}", label: Threshold}, anchor: bottom-right, offset: 3.5mm 2.5mm}
    - height: fill
      padding: 3mm 5mm 5mm
      spread: true
      gap: 1.5mm
      shrink_to: 8pt
      column:
        - align: center
          gap: 1mm
          column:
            - {text: "{{ card.name }}", style: title, size: 19pt}
            - {text: "{{ card.text }}", italic: true, size: 10pt, leading: 1.17, balance: true}
        - column:
            - {rule: 0.5pt rule}
            - for: temptation, rating in card.temptations | items
              column:
                - padding: 1mm 0mm
                  gap: 1.5mm
                  valign: middle
                  row:
                    - {text: "{{ temptation }} {{ rating }}", font: display, bold: true, size: 11pt, color: ember, width: fill}
                    - {text: "tests {{ temptation.virtue }}", size: 9.5pt}
                    - {icon: "{{ temptation.virtue.icon }}", size: 4.5mm, color: accent}
                - {rule: 0.5pt rule}
        - {text: "{{ card.tactics }}", size: 10pt, leading: 1.17, align: center, balance: true}
        - text: "{{ card.aftermath }}"
          style: {size: 9.5pt, leading: 1.15, bold: true, align: center, balance: true, color: ember}
          background: ember 9%
          radius: 1.5mm
          padding: 1.6mm 2mm
parts:
  figure:
    params: {value: , label: }
    box:
      width: 18mm
      align: center
      background: iron
      column:
        - {text: "{{ value }}", font: display, bold: true, size: 22pt, leading: 1, color: white}
        - {text: "{{ label }}", style: label, size: 7pt, tracking: 4%, color: silver}
