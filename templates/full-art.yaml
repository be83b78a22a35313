# A picture from edge to edge, with its name and words over a shaded foot.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: Cinzel}
  colors: {accent: "#24406b", gold: "#e6c88a"}
  icons: {emblem: moon, heart: {color: current}}
  pattern: stars
let:
  ground: "{{ card.color or 'accent' }}"
  night: "{{ mix(ground, 'black', 0.7) }}"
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
              fit: "{{ fit }}"
              bleed: "{{ 'enlarge' if fit == 'cover' else none }}"
              focus: 50% 40%
              height: fill
              else:
                - {shape: rectangle, background: {fade: ["{{ mix(ground, 'white', 0.15) }}", "{{ mix(ground, 'black', 0.26) }}"]}}
                - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, metal, 0.24) }}"}
            - {if: has_words and (fit == 'cover' or not card.image), height: "{{ '16mm' if load < 260 else '7mm' }}", anchor: bottom, width: 100%, background: "{{ night }}", fade_out: top 100%}
            - if: not card.image
              icon: "{{ card.icon or 'emblem' }}"
              color: "{{ metal if ink_on(ground) == 'white' else night }}"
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
            - {if: card.name, text: "{{ card.name }}", style: title, size: "{{ '17pt' if card.name | string | length < 14 and load < 260 else '13pt' }}", tracking: 3%, leading: 1.05, shrink_to: 8pt}
            - if: card.type or load
              valign: middle
              gap: 1.6mm
              color: "{{ metal }}"
              row:
                - {width: fill, height: 0.5pt, background: current}
                - {if: card.type, text: "{{ card.type }}", style: label, size: 6.5pt, color: "{{ metal }}", else: {shape: diamond, size: 1.6mm, background: current}}
                - {width: fill, height: 0.5pt, background: current}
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
  let: {night: "{{ mix('dark', 'black', 0.51) }}", metal: "{{ 'gold' if ink_on(night) == 'white' else 'ink' }}"}
  background: "{{ night }}"
  color: "{{ metal }}"
  stack:
    - margin: "{{ line }}"
      border: 0.5pt
      radius: 1.5mm
      clip: true
      stack:
        - at: 50% 50%
          size: "{{ max(size.width, size.height) * 1.4 }}"
          view: [200, 200]
          border: "0.5pt {{ mix(night, metal, 0.55) }}"
          path: >-
            M100 0L100 200 M103.4 61.1L96.6 138.9 M117.4 1.5L82.6 198.5 M110.1 62.3L89.9 137.7 M134.2 6L65.8 194
            M116.5 64.7L83.5 135.3 M150 13.4L50 186.6 M122.4 68.1L77.6 131.9 M164.3 23.4L35.7 176.6 M127.6 72.4L72.4
            127.6 M176.6 35.7L23.4 164.3 M131.9 77.6L68.1 122.4 M186.6 50L13.4 150 M135.3 83.5L64.7 116.5 M194
            65.8L6 134.2 M137.7 89.9L62.3 110.1 M198.5 82.6L1.5 117.4 M138.9 96.6L61.1 103.4 M200 100L0 100 M138.9
            103.4L61.1 96.6 M198.5 117.4L1.5 82.6 M137.7 110.1L62.3 89.9 M194 134.2L6 65.8 M135.3 116.5L64.7 83.5
            M186.6 150L13.4 50 M131.9 122.4L68.1 77.6 M176.6 164.3L23.4 35.7 M127.6 127.6L72.4 72.4 M164.3
            176.6L35.7 23.4 M122.4 131.9L77.6 68.1 M150 186.6L50 13.4 M116.5 135.3L83.5 64.7 M134.2 194L65.8 6
            M110.1 137.7L89.9 62.3 M117.4 198.5L82.6 1.5 M103.4 138.9L96.6 61.1
    - {shape: circle, size: 34mm, background: "{{ night }}", border: 0.5pt}
    - {shape: circle, size: 31mm, border: 1.1pt}
    - {icon: emblem, size: 19mm, color: "{{ metal }}"}
