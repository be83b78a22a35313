drawn_for: poker
front:
  background: paper
  align: center
  column:
    - background: ink
      padding: 4.5mm 4mm 2.5mm
      column:
        - {text: "{{ card.name }}", font: display, bold: true, size: 21pt, leading: 1.05, color: paper}
        - {text: "{{ card.epithet }}", italic: true, color: wash}
        - shape: circle
          size: 29mm
          margin: 1.8mm 0mm 0mm
          background: clay
          valign: middle
          column:
            - {icon: "{{ card.icon }}", size: 20mm}
    - {use: key-band, with: {figure: clay, ground: ink}}
    - height: fill
      padding: 1.5mm 4.5mm
      valign: middle
      shrink_to: 8.5pt
      column:
        - {text: "{{ card.text }}", size: 9.5pt, leading: 1.18, balance: true}
    - {rule: 0.5pt ink, margin: 0mm 4.5mm}
    - padding: 1.8mm 4mm 4mm
      row:
        - {use: fact, with: {label: Prime, icon: "{{ card.prime.icon }}", value: "{{ card.prime.name }}"}}
        - {if: card.chief, use: fact, with: {label: Rank, icon: throne, value: Chief}}
        - {use: fact, with: {label: Enemy, icon: "{{ card.enemy.icon }}", value: "{{ card.enemy.name }}"}}
parts:
  fact:
    params: {label: "", icon: emblem, value: ""}
    box:
      width: fill
      column:
        - {text: "{{ label }}", style: label}
        - {text: "<{{ icon }}> {{ value }}", bold: true, size: 10.5pt}
