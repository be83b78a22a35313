drawn_for: tarot
front:
  background: paper
  column:
    - {use: sky, with: {icon: "{{ card.icon }}", tall: 26}}
    - height: fill
      padding: 2.5mm 5mm 4.5mm
      spread: true
      gap: 1.5mm
      column:
        - align: center
          column:
            - {text: "{{ card.name }}", style: title, size: 18pt}
            - {text: "{{ card.calling }}", style: label}
        - {text: "{{ card.text }}", italic: true, size: 9pt, leading: 1.17, align: center, balance: true}
        - background: tint
          radius: 1.5mm
          padding: 1.4mm 0mm
          row:
            - for: quality in qualities
              width: fill
              align: center
              column:
                - {text: "{{ card.qualities[quality] }}", font: display, bold: true, size: 15pt, leading: 1.05}
                - {text: "{{ quality }}", style: label, tracking: 5%}
        - column:
            - for: virtue in virtues
              valign: middle
              gap: 1.5mm
              row:
                - {icon: "{{ virtue.icon }}", size: 3.4mm, color: accent}
                - {text: "{{ virtue }}", size: 9pt, leading: 1.22, width: fill}
                - {text: "{{ card.virtues[virtue] }}", size: 9pt, leading: 1.22, bold: true}
                - {track: 5, filled: "{{ card.virtues[virtue] }}", size: 2.4mm, color: accent, border: 0.4pt}
        - text: "**{{ card.equipment }}:** {{ card.equipment.bonus | signed }} {{ card.equipment.quality }} {{ card.equipment.when }}"
          size: 8.5pt
          leading: 1.15
          align: center
