# The character sheet. Its five sections are, in order: abilities, damage, Trust, description and background.
let: {is_crowded: "{{ players > 7 }}"}
body:
  height: fill
  gap: "{{ '3mm' if is_crowded else '4.5mm' }}"
  column:
    - use: chapter
      with: {title: "{{ game.title }}", kanji: 浪人, line: "{{ component.title }}", height: "{{ 20 if is_crowded else 26 }}"}
    - gap: 7mm
      row:
        - {write: Name, width: fill 2}
        - {write: Player, width: fill}
    - valign: middle
      row:
        - {width: 16mm, column: [{text: Zodiac, style: label}, {text: Ring one., style: subtitle, size: 9pt}]}
        - for: sign in zodiacs
          width: fill
          align: center
          gap: 0.6mm
          column:
            - {icon: "{{ sign.icon }}", size: 7.5mm, color: slate, field: {ring: "{{ sign.name }}"}}
            - {text: "{{ sign.name }}", size: 9pt}
    - gap: 7mm
      row:
        - width: fill
          column:
            - {use: caption, with: {section: "{{ sections[0] }}"}}
            - for: line in range(sections[0].lines)
              height: fill
              gap: 1.5mm
              valign: bottom
              row:
                - {text: "{{ loop.index }}", bold: true, color: accent, width: 2mm}
                - {write: "", width: fill, field: "Ability {{ loop.index }}"}
        - width: fill
          gap: 1.4mm
          column:
            - {use: caption, with: {section: "{{ sections[1] }}"}}
            - for: wound in damage | selectattr('boxes')
              valign: middle
              row:
                - width: fill
                  column:
                    - {text: "{{ wound.name }}", bold: true, leading: 1.1}
                    - {text: "{{ wound.effect }}", size: 9pt, leading: 1.1}
                - {track: "{{ wound.boxes }}", shape: rectangle, size: 5mm, gap: 1.4mm, color: accent, field: "{{ wound.name }}"}
    - {write: Advantages (+1) and complications (−1)}
    - gap: 1.8mm
      column:
        - {use: caption, with: {section: "{{ sections[2] }}"}}
        - use: trust
    - height: fill
      gap: 7mm
      row:
        - for: section in sections[3:]
          width: fill
          column:
            - {use: caption, with: {section: "{{ section }}"}}
            - {write: "", height: fill, spacing: 7.5mm, field: "{{ section.heading }}"}
parts:
  caption:
    params: {section: }
    box:
      gap: 2.5mm
      valign: baseline
      row:
        - {text: "{{ section.heading }}", style: heading}
        - {text: "{{ section.text }}", style: subtitle, size: 9pt, width: fill}
  trust:
    box:
      row_rules: 0.5pt rule
      column_rules: 0.5pt rule
      border: 0.6pt ink
      cell_padding: 1mm 2mm
      columns: [fill, 24mm, 23mm, 54mm, 23mm]
      table:
        - header: true
          background: ink
          cells:
            - for: "label in ['Companion', 'Zodiac', 'Level', 'Points left this scene', 'Trust given']"
              text: "{{ label }}"
              style: label
              tracking: 5%
              color: snow
        - for: companion in range(players - 1)
          cells:
            - gap: 2mm
              valign: middle
              min_height: "{{ '5mm' if is_crowded else '9mm' }}"
              row: [{text: "{{ loop.index }}", bold: true, color: accent}, {write: "", spacing: 5mm, border: 0pt, field: "Companion {{ loop.index }}"}]
            - {valign: middle, column: [{write: "", spacing: 5mm, border: 0pt, field: "Zodiac of companion {{ loop.index }}"}]}
            - {valign: middle, column: [{write: "", spacing: 5mm, border: 0pt, field: "Trust from companion {{ loop.index }}"}]}
            - {valign: middle, column: [{track: 8, size: 4.4mm, spread: true, color: slate, field: "Companion {{ loop.index }}, point"}]}
            - {valign: middle, column: [{write: "", spacing: 5mm, border: 0pt, field: "Trust given to companion {{ loop.index }}"}]}
