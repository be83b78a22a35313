drawn_for: index-3x5
front:
  background: paper
  column:
    - {use: poster, height: fill, with: {art: 33mm, title_size: 28pt}}
    - height: 69mm
      padding: 2.6mm 5mm 4.5mm
      spread: true
      gap: 1.4mm
      style: {size: 9pt, leading: 1.2}
      shrink_to: 8pt
      column:
        - {text: "{{ card.what }}", bold: true, align: center}
        - gap: 2mm
          row:
            - {use: traits, with: {label: Strengths, list: "{{ card.strengths }}", ground: tint}}
            - {use: traits, with: {label: Weaknesses, list: "{{ card.weaknesses }}", ground: hazard 25%}}
        - text: "**Numbers.** {{ card.numbers }}"
        - text: "**Weapons.** {{ card.weapons }}"
        - text: "{{ card.text }}"
back: {use: drive-in, with: {words: Enemy}}
parts:
  traits:
    params: {label: "", list: [], ground: tint}
    box:
      width: fill
      background: "{{ ground }}"
      padding: 1.5mm 2mm
      column:
        - {text: "{{ label }}", style: label, color: ink}
        - {for: trait in list, text: "{{ trait }}"}
