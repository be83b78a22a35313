drawn_for: index-3x5
front:
  background: paper
  stack:
    - {use: sea, with: {depth: 1, water: accent, foam: paper, wave: "{{ mm(8.5) * size.scale }}"}, anchor: bottom}
    - {text: "{{ card.kanji }}", style: kanji, size: 30pt, anchor: top-right, offset: 4.5mm 5mm}
    - padding: 6mm 6mm 11mm
      align: center
      column:
        - use: wheel
        - {text: "{{ card.name }}", style: title, size: 23pt, shrink_to: 14pt, margin: 1.2mm 0mm 0mm}
        - {text: "{{ card.japanese }}", style: label, size: 8pt, tracking: 22%, margin: 0.4mm 0mm 0mm}
        - {text: "{{ card.temperament }}", height: fill, valign: middle, balance: true, leading: 1.22, shrink_to: 8pt}
        - rule: 0.5pt ink
        - margin: 2mm 0mm 0mm
          row:
            - {for: ally in card.allies, use: bond, with: {sign: "{{ ally }}", kind: Ally, color: ink}}
            - {use: bond, with: {sign: "{{ card.enemy }}", kind: Enemy, color: accent}}

parts:
  # The twelve signs in a ring, turned so that this one is at the top: allies are filled in, and the enemy is ringed.
  wheel:
    box:
      size: 53mm
      stack:
        - {shape: circle, size: 46.6mm, border: 0.4pt rule}
        - {shape: circle, size: 37mm, background: accent}
        - {icon: "{{ card.icon }}", size: 26mm, color: snow}
        - for: sign in cards
          let:
            angle: "{{ (loop.index - number) * 360 / (cards | length) }}"
            is_filled: "{{ sign == card or sign in card.allies }}"
          at: ["{{ 50 + 44 * sin(angle) }}%", "{{ 50 - 44 * cos(angle) }}%"]
          shape: circle
          size: 6.6mm
          background: "{{ 'accent' if sign == card else 'ink' if is_filled else 'paper' }}"
          border: "{{ '0.9pt accent' if sign == card.enemy else 'none' }}"
          color: "{{ 'snow' if is_filled else 'accent' if sign == card.enemy else 'slate' }}"
          valign: middle
          column: [{text: "{{ sign.kanji }}", style: kanji, size: 12pt}]
  bond:
    params: {sign: , kind: , color: }
    box:
      width: fill
      color: "{{ color }}"
      column:
        - {icon: "{{ sign.icon }}", size: 7.5mm, color: "{{ color }}"}
        - {text: "{{ sign.name }}", bold: true, margin: 0.5mm 0mm 0mm, leading: 1.1, shrink_to: 8pt}
        - text: "{{ kind }} {{ (bonds | where(name=kind) | first).modifier | signed }}"
          style: label
          size: 8pt
          tracking: 6%
          color: "{{ color }}"
