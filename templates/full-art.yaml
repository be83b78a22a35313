# A picture from edge to edge, with its name and words over a shaded foot.
drawn_for: poker
theme:
  fonts: {display: Cinzel}
  colors: {accent: "#24406b", gold: "#e6c88a"}
  icons: {emblem: moon}
  pattern: stars
let:
  ground: "{{ card.color or 'accent' }}"
  night: "{{ mix(ground, 'ink', 0.82) }}"
  ink: "{{ ink_on(night) }}"
  metal: "{{ 'gold' if ink == 'white' else ink }}"
  line: "{{ size.safe + mm(0.2) }}"
  edge: "{{ size.safe + mm(2.2) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  load: "{{ [card.text, flavor, stats | map(attribute='value')] | flatten | join | length }}"
  has_words: "{{ card.name or card.type or load }}"
front:
  background: "{{ night }}"
  color: "{{ ink }}"
  stack:
    - column:
        - height: fill
          min_height: 15mm
          stack:
            - if: card.image
              image: "{{ card.image }}"
              bleed: enlarge
              focus: 50% 40%
              height: fill
              else:
                - {shape: rectangle, background: {fade: ["{{ mix(ground, 'white', 0.15) }}", "{{ mix(ground, 'ink', 0.3) }}"]}}
                - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, metal, 0.24) }}"}
            - {if: has_words, height: "{{ '16mm' if load < 260 else '7mm' }}", anchor: bottom, width: 100%, background: "{{ night }}", fade_out: top 100%}
            - if: not card.image
              icon: "{{ card.icon or 'emblem' }}"
              color: "{{ metal }}"
              height: fill
              margin: ["{{ edge + mm(4 if load < 260 else 0) * size.scale }}", "{{ edge + mm(5) * size.scale }}", "{{ '7mm' if load < 260 else '2mm' }}"]
        - if: has_words
          background: "{{ night }}"
          margin: {top: -0.2mm}
          padding: [0mm, "{{ edge }}", "{{ edge }}"]
          gap: 1mm
          align: center
          shrink_to: 7pt
          column:
            - {text: "{{ card.name }}", style: title, size: "{{ '17pt' if card.name | string | length < 14 and load < 260 else '13pt' }}", tracking: 3%, leading: 1.05, shrink_to: 8pt}
            - if: card.type or load
              valign: middle
              gap: 1.6mm
              color: "{{ metal }}"
              row:
                - {width: fill, height: 0.4pt, background: current}
                - {if: card.type, text: "{{ card.type }}", style: label, size: 6.5pt, color: "{{ metal }}", else: {shape: diamond, size: 1.6mm, background: current}}
                - {width: fill, height: 0.4pt, background: current}
            - continues: true
              gap: 1mm
              style: {size: "{{ '10pt' if load < 130 else '9pt' if load < 260 else '8pt' }}", leading: 1.15, align: "{{ 'center' if load < 260 else 'start' }}"}
              column:
                - {text: "{{ card.text }}", balance: "{{ load < 260 }}"}
                - {text: "{{ flavor }}", italic: true, color: "{{ metal }}", balance: true}
                - {use: card/stats, with: {stats: "{{ stats }}", color: "{{ metal }}"}}
    - {shape: rectangle, border: "0.5pt {{ metal }}", radius: 1.5mm, margin: "{{ line }}"}
    - if: card.cost is not none
      text: "{{ card.cost }}"
      style: {font: label, size: 12pt, bold: true, align: center, leading: 1}
      anchor: top-left
      offset: ["{{ edge - mm(1) * size.scale }}", "{{ edge - mm(1) * size.scale }}"]
      background: "{{ night }}"
      border: "0.7pt {{ metal }}"
      min_width: 8mm
      min_height: 8mm
      radius: 4mm
      padding: 0mm 1.4mm
      valign: middle
    - if: card.image and card.icon
      use: badge
      with: {icon: "{{ card.icon }}", color: "{{ night }}"}
      size: 8mm
      border: "0.7pt {{ metal }}"
      anchor: top-right
      offset: ["{{ edge - mm(1) * size.scale }}", "{{ edge - mm(1) * size.scale }}"]
back:
  let: {night: "{{ mix('dark', 'ink', 0.6) }}", metal: "{{ 'gold' if ink_on(night) == 'white' else 'ink' }}"}
  background: "{{ night }}"
  color: "{{ metal }}"
  stack:
    - margin: "{{ line }}"
      border: 0.5pt
      radius: 1.5mm
      clip: true
      stack:
        - for: step in range(36)
          at: 50% 50%
          width: 0.35pt
          height: "{{ max(size.width, size.height) * (1.3 if step is even else 0.56) }}"
          background: "{{ mix(night, metal, 0.55) }}"
          rotate: "{{ step * 5 }}"
    - {shape: circle, size: 34mm, background: "{{ night }}", border: 0.4pt}
    - {shape: circle, size: 31mm, border: 1.1pt}
    - {icon: emblem, size: 19mm, color: "{{ metal }}"}
