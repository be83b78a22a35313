# A token: a coin with its name round the rim, or a square counter. Its back is the same, spent.
theme:
  colors: {accent: "#a4471f", paper: "#fbf3df"}
  icons: {emblem: star, heart: {color: current}}
let:
  ground: "{{ card.color or 'accent' }}"
  side: "{{ min(size.width, size.height) }}"
  is_card: "{{ component.shape == 'rectangle' and side >= mm(40) }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  figures: >-
    {{ [] if is_card else stats | rejectattr('value', 'eq', '') | map(attribute='value')
    + stats | selectattr('value', 'eq', '') | map(attribute='label') }}
  is_figure: "{{ card.text and card.text | string | length <= 3 }}"
  figure: "{{ ([card.text] if is_figure else []) + figures }}"
  words: "{{ [none if is_figure else card.text, flavor] | select | list }}"
  load: "{{ words | string | length }}"
front: {use: face, with: {field: "{{ ground }}", ink: "{{ ink_on(ground) }}", is_spent: false}}
back: {use: face, with: {field: paper, ink: "{{ legible(ground) }}", is_spent: true}}

parts:
  face:
    params: {field: , ink: , is_spent: }
    let:
      inner: "{{ mix('paper', ground, 0.16) if is_spent else mix(ground, 'black' if ink == 'white' else 'white', 0.28) }}"
    box:
      background: "{{ field }}"
      color: "{{ ink }}"
      align: center
      stack:
        - if: is_card
          margin: "{{ size.safe }}"
          border: 0.9pt
          radius: 2mm
          padding: 1.2mm
          gap: 1.5mm
          valign: middle
          shrink_to: 6pt
          column:
            - use: coin
              with: {across: "{{ min(side - 2 * size.safe - mm(5), size.height * (0.66 if is_spent or load < 60 else 0.5 if load < 200 else 0.3)) }}", inside: []}
            - {if: not is_spent, for: line in words, text: "{{ line }}", size: "{{ pt(side / 16) }}", leading: 1.15, balance: true}
            - {if: not is_spent, use: card/stats, with: {stats: "{{ stats }}", color: "{{ ink }}"}}
          else:
            if: component.shape == 'rectangle' or side < mm(17)
            let:
              is_square: "{{ component.shape == 'rectangle' }}"
              inset: "{{ size.safe + side * (0.01 if is_square else 0.09) }}"
              has_band: "{{ card.name and is_square and side >= mm(15) }}"
              lone_name: "{{ card.name if not (has_band or card.image or card.icon or figure) }}"
            column:
              - if: has_band
                text: "{{ card.name }}"
                style: [label, {size: "{{ pt(max(6, side * 0.1)) }}", tracking: 3%, leading: 1, balance: true, color: "{{ ink }}"}]
                background: "{{ inner }}"
                padding: ["{{ inset }}", "{{ inset }}", "{{ side * 0.035 }}"]
                shrink_to: 6pt
              - use: middle
                with:
                  across: "{{ side * (0.75 if is_square else 0.62) }}"
                  inside: "{{ [lone_name, card.type] | select + words }}"
                  inset: ["{{ side * 0.04 if has_band else inset }}", "{{ inset }}", "{{ inset }}"]
                height: fill
            else: {use: coin, with: {across: "{{ side - 2 * size.safe }}", inside: "{{ words }}"}}
  coin:
    params: {across: , inside: }
    let:
      letters: "{{ max(6, across * 0.1) }}"
      band: "{{ pt(letters * 0.72) + across * 0.055 }}"
    box:
      size: "{{ across }}"
      style: [label, {size: "{{ pt(letters) }}", color: "{{ ink }}", tracking: 6%}]
      stack:
        - {arc: "{{ card.name }}", margin: "{{ across * 0.012 }}", shrink_to: 6pt}
        - {if: card.type, arc: "{{ card.type }}", side: bottom, shrink_to: 6pt}
        - for: step in ([] if card.type or card.name | string | length > 16 else [-1, 0, 1])
          shape: "{{ 'star' if step == 0 else 'circle' }}"
          size: "{{ band * (0.3 if step else 0.7) }}"
          at: ["{{ across / 2 + (across - band * 0.8) / 2 * sin(step * 20) }}", "{{ across / 2 + (across - band * 0.8) / 2 * cos(step * 20) }}"]
          background: current
        - shape: circle
          margin: "{{ band }}"
          background: "{{ inner }}"
          border: "{{ pt(max(0.5, across * 0.014)) }}"
          clip: true
          stack:
            - use: middle
              with: {across: "{{ across - 2 * band }}", inside: "{{ inside }}", inset: "{{ (across - 2 * band) * 0.13 }}"}
  middle:
    params: {across: , inside: , inset: }
    box:
      style: {font: label, bold: true, case: typed, tracking: 0%, leading: 1}
      stack:
        - image: "{{ card.image }}"
          bleed: "{{ 'enlarge' if card.icon or figure or inside or size.width == size.height else none }}"
          height: fill
        - valign: middle
          padding: "{{ inset }}"
          outline: "{{ '1.6pt ' ~ field if card.image else 'none' }}"
          column:
            - if: card.icon or not (card.image or figure or inside)
              icon: "{{ card.icon or 'emblem' }}"
              color: "{{ ink }}"
              height: fill
              min_height: 2mm
            - text: "{{ figure | join('·') }}"
              size: "{{ pt(max(6, across * (0.3 if card.icon or inside else 0.62))) }}"
              wrap: false
              shrink_to: 6pt
            - {for: line in inside, text: "{{ line }}", bold: "{{ line == card.name }}", size: "{{ pt(max(6, across * 0.15)) }}", balance: true, shrink_to: 6pt}
