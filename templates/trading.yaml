# A duelling card: a cost, a picture, a name on a ribbon, rules, and up to four numbers on shields.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: Kaisei Decol}
  colors: {accent: "#1d6478", paper: "#f8f2e4", gold: "#dfb75f"}
  icons: {emblem: crossed-swords}
  pattern: scales
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  frame: "{{ mix(ground, 'black', 0.68) }}"
  edge: "{{ size.safe + mm(0.3) }}"
  flavor: "{{ card.flavor or card.flavour }}"
  rarity: "{{ card | stats(only=['rarity']) | map(attribute='value') }}"
  credit: "{{ card | stats(only=['artist', 'set', 'number']) | map(attribute='value') }}"
  stats: >-
    {{ card | stats(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color', 'rarity',
    'artist', 'set', 'number']) }}
  shields: "{{ (stats | selectattr('is_short'))[:4] }}"
  others: "{{ stats | reject('in', shields) }}"
  load: "{{ [card.text, flavor, others | map(attribute='value')] | flatten | join | length }}"
front:
  background: "{{ frame }}"
  padding: "{{ edge }}"
  stack:
    - column:
        - height: fill 13
          min_height: 13mm
          radius: 2.2mm
          clip: true
          border: 0.7pt gold
          margin: {bottom: -4mm}
          background: {fade: ["{{ mix(ground, 'white', 0.3) }}", "{{ ground }}", "{{ mix(ground, 'black', 0.34) }}"], angle: radial}
          stack:
            - if: card.image
              image: "{{ card.image }}"
              fit: "{{ fit }}"
              focus: 50% 40%
              height: fill
              else:
                - space: 0mm   # or the rays would set the height
                - {use: card/rays, with: {center: 50% 46%}, color: "{{ ink }}", opacity: 8%}
                - if: card.icon or not card.name or load > 520
                  icon: "{{ card.icon or 'emblem' }}"
                  color: "{{ mix(ground, ink, 0.92) }}"
                  height: fill
                  margin: "{{ '4mm 4mm 7.5mm' if load < 260 else '1.5mm 4mm 5mm' }}"
                  else:
                    text: "{{ card.name | string | first | upper }}"
                    style: [title, {size: 72pt, leading: 1, align: center, color: "{{ mix(ground, ink, 0.92) }}"}]
                    at: 50% 44%
                    width: 100%
                    height: 70%
                    valign: middle
                    shrink_to: 10pt
        - min_height: 8.4mm
          stack:
            - {path: M0 0H200L194 15L200 30H0L6 15Z, background: gold, height: fill, margin: 0mm -1mm}
            - {path: M0 0H200L194 15L200 30H0L6 15Z, background: "{{ ground }}", height: fill, margin: 0.45mm -0.2mm}
            - text: "{{ card.name }}"
              style: [title, {size: "{{ '12pt' if card.name | string | length < 21 else '9.5pt' }}", align: center, leading: 1.05, color: "{{ ink }}"}]
              padding: 1mm 3mm
              valign: middle
              shrink_to: 7pt
        - if: load or card.type or rarity or stats
          height: "{{ 'fill 9' if load else 'auto' }}"
          margin: [0.7mm, 0.6mm, "{{ '-4.6mm' if shields else '0mm' }}"]
          radius: 1.4mm
          border: 0.7pt gold
          padding: [1.1mm, 2.2mm, "{{ '5.2mm' if shields else '1.6mm' }}"]
          background: {fade: ["{{ mix('paper', ground, 0.14) }}", paper, paper]}
          gap: 0.8mm
          align: center
          shrink_to: 7pt
          column:
            - text: "{{ ([card.type] | select + rarity) | join(' · ') }}"
              style: [label, {size: 6.5pt, color: "{{ legible(ground) }}"}]
            - continues: true
              height: fill
              valign: middle
              gap: 1mm
              style: {size: "{{ '12pt' if load < 45 else '10.5pt' if load < 110 else '9pt' if load < 240 else '8pt' }}", leading: 1.14, align: "{{ 'center' if load < 160 and not '\n' in card.text | string else 'start' }}"}
              column:
                - {text: "{{ card.text }}", balance: "{{ load < 160 }}"}
                - {text: "{{ flavor }}", style: flavor, size: 8pt, leading: 1.12, balance: true}
                - {use: card/stats, with: {stats: "{{ others }}", color: "{{ legible(ground) }}"}}
        - if: shields
          spread: true
          align: center
          gap: 1mm
          row:
            - for: stat in shields
              min_width: 11.5mm
              stack:
                - {path: M0 0H40V22Q40 33 20 38Q0 33 0 22Z, background: "{{ ground }}", border: 0.8pt gold, height: fill}
                - padding: 0.9mm 1mm 1.3mm
                  style: {align: center, color: "{{ ink }}"}
                  column:
                    - {text: "{{ stat.label }}", font: label, bold: true, size: 6pt, leading: 1.05}
                    - {text: "{{ stat.value }}", font: label, bold: true, size: 13pt, leading: 1.05}
        - {text: "{{ credit | join(' · ') }}", font: label, size: 6pt, leading: 1, color: "{{ ink_on(frame) }}", align: center, margin: {top: 1mm}}
    - if: card.cost is not none
      anchor: top-left
      offset: -0.3mm -0.3mm
      min_width: 9.6mm
      stack:
        - {path: M10 0L20 5V17L10 22L0 17V5Z, background: gold, border: "1.4pt {{ frame }}", height: fill}
        - text: "{{ card.cost }}"
          style: {font: label, size: "{{ '15pt' if card.cost | string | length < 3 else '10pt' }}", bold: true, align: center, leading: 1, color: "{{ ink_on('gold') }}"}
          min_height: 10.6mm
          padding: 0mm 2mm
          valign: middle
    - if: card.image and card.icon
      use: badge
      with: {icon: "{{ card.icon }}", color: "{{ frame }}"}
      size: 7.6mm
      anchor: top-right
      offset: 1mm 1mm
back:
  let: {ground: "{{ mix('dark', 'black', 0.26) }}", frame: "{{ mix('dark', 'black', 0.68) }}"}
  background: "{{ frame }}"
  color: gold
  stack:
    - margin: "{{ edge }}"
      radius: 2.2mm
      clip: true
      border: 0.9pt gold
      background: {fade: [dark, "{{ ground }}", "{{ frame }}"], angle: radial}
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, 'gold', 0.25) }}"}
    - {path: M10 0L20 5V17L10 22L0 17V5Z, width: 41mm, height: 46mm, background: "{{ frame }}", border: 1.6pt}
    - {path: M10 0L20 5V17L10 22L0 17V5Z, width: 36.5mm, height: 41mm, border: 0.5pt}
    - {icon: emblem, size: 23mm, color: gold}
