# The character sheet. Its two sections are the Themes, then the Situation.
body:
  height: fill
  gap: 4.5mm
  column:
    - {use: masthead, with: {icon: magic-lamp}}
    - gap: 7mm
      row:
        - {write: Character, width: fill 2}
        - {write: Player, width: fill}
    - {use: caption, with: {section: "{{ sections[0] }}"}}
    - columns: 3
      gap: 3mm
      grid: [{for: one in themes, use: score, with: {one: "{{ one }}"}}]
    - {use: caption, with: {section: "{{ sections[1] }}"}}
    - gap: 7mm
      valign: bottom
      row:
        - {write: Basis, width: fill 3}
        - {write: Theme under it, width: fill 2}
        - {write: Tokens, width: 19mm}
    - height: fill
      border: 0.6pt accent
      radius: 1.5mm
      clip: true
      column:
        - background: dark
          row:
            - for: "label, across in [['Depth', '16mm'], ['Conflict', 'fill'], ['Tokens', '19mm'], ['Island', '18mm'], ['A story', '18mm'], ['Shared with', '34mm']]"
              text: "{{ label }}"
              style: label
              color: gold
              tracking: 5%
              align: center
              padding: 1.3mm 0mm
              width: "{{ across }}"
        - for: depth in range(sections[1].lines)
          height: fill
          min_height: 7mm
          background: "{{ 'tint' if loop.index is even else 'none' }}"
          row:
            - {use: cell, width: 16mm, content: {text: "{{ loop.index }}", bold: true, size: 12pt, color: accent}}
            - {use: cell, field: "Conflict {{ loop.index }}", width: fill}
            - {use: cell, field: "Tokens on {{ loop.index }}", width: 19mm}
            - {use: cell, width: 18mm, content: {size: 7.5mm, padding: 1mm, field: {ring: "{{ loop.index }} is on the Island"}, stack: [{icon: serendib, color: rule}]}}
            - {use: cell, width: 18mm, content: {size: 7.5mm, padding: 1mm, field: {ring: "{{ loop.index }} is a story"}, stack: [{icon: scroll-unfurled, color: rule}]}}
            - {use: cell, field: "{{ loop.index }} shared with", width: 34mm}
    - gap: 7mm
      valign: bottom
      row:
        - {tick: "I am the {{ mats['Favorite'] }}", width: fill, color: accent}
        - {text: Nights survived, color: accent}
        - {track: 10, shape: star, size: 6mm, gap: 1mm, color: bronze}
parts:
  caption:
    params: {section: }
    box:
      gap: 3mm
      valign: baseline
      row:
        - {text: "{{ section.heading }}", style: heading}
        - {text: "{{ section.text }}", style: subtitle, size: 9.5pt, width: fill}
  cell:
    box: {border: 0.3pt rule, valign: middle, align: center, column: [{slot: true}]}
  score:
    params: {one: }
    box:
      background: tint
      radius: 1.5mm
      padding: 3mm
      gap: 2.5mm
      column:
        - gap: 2.5mm
          valign: middle
          row:
            - {use: star, with: {across: 13mm, ground: dark}, content: {icon: "{{ one.icon }}", size: 6.8mm, color: gold}}
            - width: fill
              column:
                - {text: "{{ one.name }}", style: heading, size: 13.5pt, wrap: false, shrink_to: 10pt}
                - {text: "{{ one.gist }}", italic: true, size: 9pt}
        - spread: true
          row:
            - for: score in range(7)
              shape: circle
              size: 6.6mm
              field: {ring: "{{ one.name }} {{ score }}"}
              background: white
              border: "{{ '0.8pt accent' if score <= 3 else '0.5pt rule dashed' }}"
              stack: [{text: "{{ score }}", bold: "{{ score <= 3 }}", color: "{{ 'accent' if score <= 3 else 'muted' }}", align: center, valign: middle}]
