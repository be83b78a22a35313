# A card that is one finished picture or, if it has words too, a picture mounted over its caption.
drawn_for: poker
params: {bleed: , caption: , fit: cover}   # caption: yes prints a lone name too, and no prints nothing but the picture
theme:
  fonts: {display: Kaisei Decol}
  colors: {accent: "#2c7f78"}
  icons: {emblem: butterfly}
  pattern: leaves
let:
  is_bare: "{{ card.image and (caption is false or (bleed and not caption)) }}"
  stats: "{{ [] if is_bare else card | stats(but=['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  is_mounted: >-
    {{ not is_bare and (caption or not card.image or stats or card.text or card.type or card.icon or card.flavor
    or card.flavour) }}
  edge: "{{ size.safe + mm(1.2) * size.scale }}"
front:
  if: not is_mounted
  stack:
    - {image: "{{ card.image }}", fit: "{{ fit }}", bleed: "{{ bleed }}"}
  else:
    let:
      ground: "{{ card.color or 'accent' }}"
      flavor: "{{ card.flavor or card.flavour }}"
      load: "{{ [card.text, flavor, stats | map(attribute='value')] | flatten | join | length }}"
    background: paper
    padding: "{{ edge }}"
    gap: 2mm
    align: center
    shrink_to: 7pt
    column:
      - height: fill
        min_height: 13mm
        radius: 3mm
        clip: true
        background: "{{ mix('paper', ground, 0.2) }}"
        stack:
          - if: card.image
            image: "{{ card.image }}"
            fit: "{{ fit }}"
            height: fill
            else:
              - {pattern: "{{ theme.pattern }}", color: "{{ mix('paper', ground, 0.33) }}"}
              - if: card.icon or not card.name or load > 520
                icon: "{{ card.icon or 'emblem' }}"
                color: "{{ legible(ground) }}"
                height: fill
                margin: "{{ '6mm' if load < 200 else '2mm' }}"
                else:
                  text: "{{ card.name | string | first | upper }}"
                  style: [title, {size: 110pt, leading: 1, color: "{{ legible(ground) }}"}]
                  at: 50% 50%
                  width: 100%
                  height: 80%
                  valign: middle
                  shrink_to: 10pt
          - {if: card.image and card.icon, use: badge, with: {icon: "{{ card.icon }}", color: "{{ ground }}"}, size: 8mm, anchor: top-right, offset: 1.5mm 1.5mm}
      - gap: 0.6mm
        column:
          - {if: card.name, text: "{{ card.name }}", style: title, size: "{{ '17pt' if load < 200 and card.name | string | length < 18 else '12.5pt' }}", color: "{{ legible(ground) }}", shrink_to: 8pt}
          - {text: "{{ card.type }}", style: label, color: muted}
          - continues: true
            gap: 1mm
            style: {size: "{{ '10pt' if load < 200 else '8.5pt' }}", leading: 1.16, align: "{{ 'center' if load < 200 else 'start' }}"}
            column:
              - {text: "{{ card.text }}", balance: "{{ load < 200 }}"}
              - {text: "{{ flavor }}", italic: true, color: muted, balance: true}
              - {use: card/stats, with: {stats: "{{ stats }}", color: "{{ legible(ground) }}"}}
back:
  background: paper
  stack:
    - margin: "{{ edge }}"
      radius: 3mm
      clip: true
      background: dark
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', 'paper', 0.3) }}"}
    - {shape: circle, size: 30mm, background: paper}
    - {shape: circle, size: 27mm, border: "1.2pt {{ legible('dark') }} dotted"}
    - {icon: emblem, size: 17mm, color: "{{ legible('dark') }}"}
