# Something that happens, set as a broadsheet: a headline, a picture, the story and its effect.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: IM Fell English SC}
  colors: {accent: "#8c2a1e", paper: "#f3e9d2", ink: "#241d18"}
  styles: {title: {bold: false}}
  icons: {emblem: ringing-bell, heart: {color: current}}
  pattern: diamonds
let:
  deck: "{{ game.title if component.title == 'Cards' else component.title }}"
  ground: "{{ card.color or 'accent' }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(1.3) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  load: "{{ [card.text, flavor, stats | map(attribute='value')] | flatten | join | length }}"
  has_art: "{{ card.image or card.icon }}"
front:
  background: paper
  column:
    - height: fill
      padding: ["{{ edge }}", "{{ edge }}", 1.6mm]
      gap: 1.3mm
      align: center
      shrink_to: 7pt
      column:
        - gap: 0.45mm
          column:
            - rule: 1.6pt ink
            - rule: 0.5pt ink
            - valign: middle
              gap: 1.5mm
              row:
                - {shape: diamond, size: 1.5mm, background: "{{ shade }}"}
                - {text: "{{ card.type or deck }}", style: label, tracking: 10%, color: "{{ shade }}", width: fill}
                - {shape: diamond, size: 1.5mm, background: "{{ shade }}"}
            - rule: 0.5pt ink
        - if: has_art
          text: "{{ card.name }}"
          style: [title, {leading: 0.98, size: "{{ '19pt' if card.name | string | length < 17 and load < 260 else '14.5pt' }}"}]
          shrink_to: 9pt
        - height: fill
          min_height: 9mm
          border: 0.6pt ink
          clip: true
          background: "{{ mix('paper', ground, 0.1) }}"
          stack:
            - if: card.image
              image: "{{ card.image }}"
              fit: "{{ fit }}"
              focus: 50% 40%
              margin: "{{ '1.5mm' if fit == 'contain' else '0mm' }}"
              height: fill
              else:
                - {use: card/rays, color: "{{ mix('paper', ground, 0.22) }}"}
                - if: card.icon
                  icon: "{{ card.icon }}"
                  color: ink
                  height: fill
                  margin: "{{ '2.5mm' if load < 260 else '1mm' }}"
                  else:   # with no picture to show, the headline is the picture
                    padding: 1.5mm
                    gap: 1.5mm
                    valign: middle
                    column:
                      - {if: load < 200, icon: emblem, size: 9mm, color: "{{ shade }}"}
                      - text: "{{ card.name }}"
                        style: [title, {leading: 0.98, size: "{{ '25pt' if load < 200 and card.name | string | length < 24 else '18pt' }}"}]
                        shrink_to: 9pt
            - {if: card.image and card.icon, use: badge, with: {icon: "{{ card.icon }}", color: "{{ ground }}"}, size: 6.5mm, anchor: top-right, offset: 0.8mm 0.8mm}
        - {text: "{{ flavor }}", style: flavor, color: ink, size: "{{ '9.5pt' if load < 260 else '8pt' }}", leading: 1.12, balance: true}
    - {path: M0 4V3L5 1L9 3L15 0L19 2L26 1L30 3L36 0L43 3L47 1L54 2L58 0L65 3L70 1L75 3L81 0L87 2L93 1L100 3V4Z, height: 1.3mm, margin: {bottom: -0.1mm}, background: "{{ ground }}"}
    - background: "{{ ground }}"
      min_height: "{{ '24mm' if card.text else '6mm' }}"
      padding: [2mm, "{{ edge }}", "{{ edge }}"]
      gap: 1mm
      valign: middle
      shrink_to: 7pt
      continues: true
      style: {color: "{{ ink_on(ground) }}", size: "{{ '11.5pt' if load < 140 else '10pt' if load < 260 else '8.5pt' }}", leading: 1.15, align: "{{ 'center' if load < 260 else 'start' }}"}
      column:
        - {text: "{{ card.text }}", balance: "{{ load < 260 }}"}
        - {use: card/stats, with: {stats: "{{ stats }}", color: "{{ ink_on(ground) }}"}}
back:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', 'black', 0.26) }}"}
    - {shape: rectangle, border: 1.6pt paper, margin: "{{ edge }}"}
    - {shape: rectangle, border: 0.5pt paper, margin: "{{ edge + mm(1.1) * size.scale }}"}
    - width: 42mm
      at: 50% 50%
      background: paper
      padding: 1mm
      column:
        - border: 0.5pt ink
          padding: 3.5mm 2mm
          gap: 1.8mm
          align: center
          column:
            - {icon: emblem, size: 19mm, color: "{{ legible('dark') }}"}
            - {text: "{{ deck }}", style: title, size: "{{ '20pt' if deck | length < 20 else '12pt' }}", leading: 1, shrink_to: 7pt}
