# A divider for a box of cards: a tab that reads from both sides, over what is filed behind it.
drawn_for: poker
params: {tabs: 1}   # with 2 or 3, each divider's tab is a step to the right of the last
theme:
  colors: {accent: "#34505f", paper: "#f6f2e8"}
  icons: {emblem: card-draw}
  pattern: grid
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(1.4) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  room: "{{ max(1, size.height / size.width / 1.4) ** 2 }}"   # more on a tall card
  load: "{{ ([card.text, flavor, stats | map(attribute='value')] | flatten | join | length) / room }}"
  step: "{{ (number - 1) % tabs }}"
front:
  background: paper
  column:
    - {use: tab, with: {before: "{{ step }}"}}
    - {image: "{{ card.image }}", focus: 50% 40%, height: fill 14, min_height: 10mm}
    - height: fill 10
      padding: [2.6mm, "{{ edge }}", 1.5mm]
      gap: 1.3mm
      shrink_to: 7pt
      continues: true
      style: {size: "{{ '10.5pt' if load < 200 else '9pt' }}", leading: 1.18}
      column:
        - {text: "{{ card.type }}", style: label, color: "{{ shade }}"}
        - text: "{{ card.text }}"
        - {text: "{{ flavor }}", italic: true, color: muted}
        - {use: card/stats, with: {stats: "{{ stats }}", color: "{{ shade }}"}}
        - if: not card.image and load < 330
          icon: "{{ card.icon or 'emblem' }}"
          color: "{{ mix('paper', shade, 0.2) }}"
          height: fill
          margin: "{{ '4mm' if load < 120 and not size.landscape else '0.5mm' }}"
    - margin: [0mm, "{{ edge }}", "{{ edge - mm(0.8) * size.scale }}"]
      gap: 1mm
      column:
        - rule: "0.5pt {{ shade }}"
        - {text: "{{ game.title }}", style: label, size: 6pt, color: "{{ shade }}"}
back:
  background: "{{ ground }}"
  column:
    - {use: tab, with: {before: "{{ tabs - 1 - step }}"}}
    - height: fill
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.14) }}"}
        - {shape: circle, size: 30mm, background: "{{ ground }}", border: "1pt {{ ink }}"}
        - {icon: "{{ card.icon or 'emblem' }}", size: 19mm, color: "{{ ink }}"}

parts:
  tab:
    params: {before: }
    let: {behind: "{{ mix(ground, 'black', 0.47) if tabs > 1 else ground }}"}
    box:
      background: "{{ behind }}"
      column:
        - row:
            - {background: "{{ behind }}", width: "{{ 100 * before / (tabs + 1) }}%"}
            - width: "{{ 200 / (tabs + 1) }}%"
              background: "{{ ground }}"
              color: "{{ ink }}"
              padding: ["{{ size.safe + mm(0.3) }}", "{{ edge }}", 1.4mm]
              gap: 1.8mm
              valign: middle
              row:
                - {icon: "{{ card.icon }}", size: 6mm, color: "{{ ink }}"}
                - {text: "{{ card.name }}", style: title, size: "{{ '13pt' if card.name | string | length < 20 else '10pt' }}", leading: 1.05, width: fill, min_height: 6mm, valign: middle, shrink_to: 6pt}
                - if: card.cost is not none
                  text: "{{ card.cost }}"
                  style: {font: label, size: 10pt, bold: true, align: center, leading: 1, color: "{{ shade }}"}
                  background: paper
                  min_width: 6mm
                  min_height: 6mm
                  radius: 3mm
                  padding: 0mm 1.2mm
                  valign: middle
        - {height: 1mm, background: "{{ mix(ground, 'paper', 0.5) }}"}
