# A party or conversation card: a few large words in a speech bubble.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  colors: {accent: "#d1432f"}
  icons: {emblem: conversation}
  pattern: dots
let:
  deck: "{{ game.title if component.title == 'Cards' else component.title }}"
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  edge: "{{ size.safe + mm(1.2) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  is_lone: "{{ not card.text and not card.name and stats | length == 1 and stats[0].value | string != '' }}"
  words: "{{ stats[0].value if is_lone else card.text or card.name }}"
  load: "{{ [words, flavor] | flatten | join | length + (70 if card.image else 30 if card.icon else 0) }}"
front:
  background: "{{ ground }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, 'black', 0.11) }}"}
    - padding: "{{ edge }}"
      column:
        - height: fill
          background: paper
          radius: 6mm
          clip: true
          column:
            - {image: "{{ card.image }}", fit: "{{ fit }}", focus: 50% 40%, height: fill 10, min_height: 11mm}
            - height: fill 9
              padding: "{{ '4mm' if load < 300 else '2.4mm 3mm' }}"
              gap: 1.8mm
              valign: middle
              align: "{{ 'center' if load < 260 else 'start' }}"
              shrink_to: 7pt
              column:
                - {if: not card.image and load < 260, icon: "{{ card.icon }}", size: 15mm, color: "{{ legible(ground) }}"}
                - {if: card.text, text: "{{ card.name }}", style: label, size: 8pt, balance: true, color: "{{ legible(ground) }}"}
                - text: "{{ words }}"
                  style: ["{{ 'title' if load < 260 else {'font': 'label'} }}", {leading: 1.16}]
                  size: "{{ '22pt' if load < 45 else '17pt' if load < 100 else '14pt' if load < 170 else '11.5pt' if load < 260 else '9pt' }}"
                  shrink_to: 7pt
                - {text: "{{ flavor }}", style: flavor, balance: true}
                - {if: not is_lone, use: card/stats, with: {stats: "{{ stats }}", color: "{{ legible(ground) }}"}}
        - gap: 1.5mm
          color: "{{ ink }}"
          row:
            - {path: M2 0H20Q14 14 0 16Q5 9 2 0Z, background: paper, width: 8mm, height: 6.6mm, margin: {left: 8mm, top: -0.2mm}}
            - {text: "{{ card.type or deck }}", style: [label, {size: 7.5pt, color: "{{ ink }}", align: right, leading: 1.1}], width: fill, valign: bottom, padding: {top: 1mm}, shrink_to: 6pt}
            - valign: bottom
              column:
                - {icon: "{{ card.icon if card.icon and (card.image or load >= 260) else none }}", size: 5mm, color: "{{ ink }}"}
back:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', 'black', 0.11) }}"}
    - width: 47mm
      at: 50% 51%
      rotate: -6
      column:
        - background: paper
          radius: 7mm
          padding: 4.5mm 3.5mm
          gap: 1.5mm
          align: center
          column:
            - {icon: emblem, size: 15mm, color: "{{ legible('dark') }}"}
            - {text: "{{ deck }}", style: title, size: "{{ '19pt' if deck | length < 22 else '12pt' }}", shrink_to: 7pt}
        - {path: M2 0H20Q14 14 0 16Q5 9 2 0Z, background: paper, width: 9mm, height: 7.5mm, margin: {left: 9mm, top: -0.2mm}}
