drawn_for: index-3x5
front:
  background: paper
  column:
    - background: dark
      height: 23mm
      stack:
        - {pattern: thorns, color: "{{ mix('dark', 'accent', 0.55) }}", width: fill, height: fill}
        - height: fill
          width: fill
          padding: 4mm 5mm 3mm
          gap: 3mm
          valign: middle
          row:
            - use: moon
            - {text: "{{ card.name }}", style: title, size: 23pt, color: moon, width: fill, shrink_to: 14pt}
    - height: fill
      padding: 3mm 5mm 5mm
      spread: true
      gap: 1.5mm
      column:
        - {text: "{{ card.rule }}", size: 9pt, leading: 1.2}
        - column:
            - row:
                - {text: Magical damage, style: heading, size: 11pt, width: fill}
                - {text: "by area, such as physical", size: 8pt, italic: true, color: muted}
              valign: baseline
            - for: area in range(card.areas)
              gap: 2mm
              valign: bottom
              row:
                - {write: "", width: fill, spacing: 9mm, field: "Area {{ loop.index }}"}
                - gap: 1mm
                  row:
                    - {track: "{{ card.fatal_damage - 1 }}", size: 6.2mm, gap: 1mm, color: accent, background: white, field: "Area {{ loop.index }}, damage"}
                    - shape: circle
                      size: 6.2mm
                      border: 1.4pt ink
                      field: {tick: "Area {{ loop.index }} is fatal"}
                      background: white
                      stack: [{icon: skull, size: 4mm, color: ink 45%, anchor: center}]
        - size: 9pt
          leading: 1.2
          text: "At **{{ card.fatal_damage }} in one area** you die, or meet a fate as bad. {{ card.escape }}"
        - background: moon 45%
          radius: 2mm
          padding: 2.2mm 2.5mm 2.5mm
          gap: 1.2mm
          column:
            - {text: Curse Dice, style: heading, size: 11pt}
            - for: kind in ['Passing', 'Permanent']
              valign: middle
              row:
                - {text: "{{ kind }}", size: 8.5pt, width: fill}
                - {track: "{{ card.curse_dice }}", shape: rectangle, radius: 1mm, size: 4.8mm, gap: 0.9mm, background: white}
        - {write: Character, spacing: 7mm}
back:
  background: dark
  stack:
    - {pattern: thorns, color: accent, width: fill, height: fill}
    - width: fill
      height: fill
      padding: 5mm
      column:
        - height: fill
          background: paper
          border: 1pt moon
          radius: 2mm
          padding: 3mm 3.5mm
          gap: 1.5mm
          spread: true
          shrink_to: 8pt
          column:
            - for: note in notes
              gap: 0.6mm
              column:
                - {text: "{{ note.heading }}", style: heading, size: 12pt}
                - {text: "{{ note.text }}", size: 9.5pt, leading: 1.17, paragraph_gap: 0.1}
            - gap: 1.5mm
              column:
                - rule: 0.5pt accent
                - size: 8pt
                  leading: 1.15
                  italic: true
                  text: >-
                    A fragment of a larger game by {{ game.credits.designer }}, from {{ game.credits.source }}.
                    {{ game.credits.notes }}
parts:
  moon:
    box:
      shape: circle
      size: 15mm
      background: moon
      clip: true
      stack: [{icon: emblem, size: 12.5mm, color: dark, anchor: bottom}]
