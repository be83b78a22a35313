drawn_for: poker
let:
  side: "{{ card.faction }}"
  is_unit: "{{ card.health is not none }}"
front:
  stack:
    - {image: "{{ card.picture }}", bleed: enlarge}
    # The figure stands against the picture's light, which catches its edge.
    - {icon: "{{ card.figure }}", size: 30mm, at: 49.5% 34.1%, color: "{{ mix(side.metal, 'white', 0.6) }}"}
    - {icon: "{{ card.figure }}", size: 30mm, at: 50% 34.4%, color: "{{ side.deep }}"}
    - use: frame
    - padding: 5.2mm 4.2mm 3.4mm
      column:
        - padding: 0mm 1.4mm 0mm 2.6mm
          gap: 0.5mm
          valign: middle
          row:
            - text: "{{ card.name }}"
              style: {font: display, bold: true, size: 11.5pt, color: white, wrap: false}
              outline: "1.8pt {{ side.deep }}"
              width: fill
              shrink_to: 7.5pt
            - if: card.generic
              use: coin
              content: [{text: "{{ card.generic }}", font: label, bold: true, size: 10pt, leading: 1, at: 50% 50%}]
            - for: symbol in range(card.symbols)
              use: coin
              content: [{icon: "{{ side.symbol }}", size: 3.5mm}]
        - space: fill
        - margin: 0mm 2mm
          row:
            - {for: repeat in range(9), path: "{{ side.crest }}", view: [20, 12], width: fill, height: 3mm, background: "{{ side.metal }}"}
        - use: scroll
        - height: 4.2mm
          padding: "{{ '0mm 11mm' if is_unit else '0mm 2mm' }}"
          style: {font: label, size: 6pt, color: "{{ side.metal }}"}
          valign: middle
          spread: true
          row:
            - {text: "{{ number }}/{{ cards | length }}", bold: true}
            - text: "{{ game.title }}"
    - {if: is_unit, use: stat, anchor: bottom-left, with: {value: "{{ card.attack }}", icon: attack}}
    - {if: is_unit, use: stat, anchor: bottom-right, with: {value: "{{ card.health }}", icon: health}}
back:
  background: {fade: ["#43325f", dark], angle: radial}
  stack:
    - {pattern: scales, size: 8mm, color: "#ffffff18"}
    - {shape: rectangle, margin: 3.6mm, border: 1pt gold, radius: 2mm}
    - {shape: rectangle, margin: 4.6mm, border: 0.35pt gold, radius: 1.2mm}
    - {shape: diamond, size: 42mm, at: 50% 41%, background: dark, border: 1pt gold}
    - {icon: emblem, size: 17mm, at: 50% 41%, color: gold}
    - for: faction in factions[:4]
      at: "{{ 50 + 28 * sin(90 * loop.index) }}% {{ 41 + 20 * cos(90 * loop.index) }}%"
      shape: circle
      size: 13mm
      background: {fade: ["{{ faction.color }}", "{{ faction.deep }}"], angle: 180}
      border: 1pt gold
      stack:
        - {icon: "{{ faction.symbol }}", size: 8mm, color: "{{ faction.metal }}"}
    - {text: "{{ game.title }}", style: title, size: 18pt, color: gold, outline: 2.4pt dark, at: 50% 81%}
parts:
  frame:
    box:
      margin: 3mm
      border: "0.9pt {{ card.faction.metal }}"
      radius: 0.6mm
      stack:
        - for: corner in [['top-left', 0], ['top-right', 90]]
          anchor: "{{ corner[0] }}"
          rotate: "{{ corner[1] }}"
          size: 5mm
          path: "{{ card.faction.corner }}"
          view: [20, 20]
          background: "{{ card.faction.metal }}"
  coin:
    box:
      shape: circle
      size: 5.2mm
      background: paper
      border: "0.8pt {{ card.faction.deep }}"
      stack:
        - slot: true
  scroll:
    box:
      height: 29.5mm
      background: {fade: [paper, "{{ mix('paper', card.faction.metal, 0.45) }}"], angle: 180}
      border: "0.9pt {{ card.faction.metal }}"
      radius: "{{ card.faction.radius }}"
      clip: true
      column:
        - background: {fade: ["{{ card.faction.color }}", "{{ card.faction.deep }}"], angle: 90}
          padding: 1.1mm 2.4mm
          valign: middle
          gap: 0.3mm
          row:
            - {text: "{{ card.faction }} {{ card.type }}", style: label, color: white, width: fill}
            - for: star in range({'common':1, 'uncommon':2, 'rare':3}[card.rarity])
              shape: diamond
              size: 2.2mm
              background: "{{ card.faction.metal }}"
        - height: fill
          padding: 1.2mm 2.4mm 2.8mm
          gap: 1.1mm
          valign: middle
          style: {size: 9.5pt, leading: 1.14}
          shrink_to: 7pt
          column:
            - for: keyword in card.keywords or []
              text: "**{{ keyword.name }}** *({{ keyword.reminder }})*"
            - text: "{{ card.text }}"
            - {if: card.flavor and (card.text or card.keywords), rule: "0.4pt {{ card.faction.color }}", margin: 0.8mm 12mm 0.6mm}
            - {text: "{{ card.flavor }}", style: flavor, size: 8.5pt, color: "{{ card.faction.deep }}", align: center, balance: true}
  stat:
    params: {value: , icon: }
    box:
      offset: 2.4mm 3.4mm
      width: 11.5mm
      height: 7.2mm
      background: {fade: ["{{ card.faction.color }}", "{{ card.faction.deep }}"], angle: 180}
      border: "0.9pt {{ card.faction.metal }}"
      radius: "{{ card.faction.radius }}"
      align: center
      valign: middle
      gap: 0.7mm
      row:
        - {icon: "{{ icon }}", size: 3.6mm, color: "{{ card.faction.metal }}"}
        - {text: "{{ value }}", font: label, bold: true, size: 13pt, leading: 1, color: white}
