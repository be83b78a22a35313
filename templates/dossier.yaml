# A card of words and figures that needs no picture: a headed panel, with its numbers on tiles.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: Alegreya}
  colors: {accent: "#28506e", paper: "#fbf6ea", gold: "#e3bd6a"}
  icons: {emblem: compass}
  pattern: diamonds
let:
  deck: "{{ game.title if component.title == 'Cards' else component.title }}"
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  metal: "{{ 'gold' if ink == 'white' else ink }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(0.7) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  heading: "{{ card.name or card.type or deck }}"
  values: "{{ card | stats(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  # Several pictures, on a card that has no main one, share its panel.
  pictures: "{{ values | selectattr('picture') if not card.image and values | selectattr('picture') | length > 2 else [] }}"
  stats: "{{ values | rejectattr('picture') if pictures else values }}"
  marks: "{{ stats | selectattr('value', 'true') }}"   # a ticked box shows only its label
  figures: "{{ stats | selectattr('is_short') | reject('in', marks) }}"
  others: "{{ stats | rejectattr('is_short') | reject('in', marks) }}"
  words: "{{ [card.text, flavor, others | map(attribute='value')] | flatten | join | length + 24 * others | length }}"
  label_length: "{{ figures | map(attribute='label') | map('split') | flatten | map('length') | max if figures | selectattr('label') else 0 }}"
  most_across: "{{ 6 if label_length < 5 else 4 if label_length < 9 else 3 }}"
  tile_rows: "{{ ((figures | length) / most_across) | round(0, 'ceil') }}"
  room: "{{ max(1, size.height / size.width / 1.4) ** 2 }}"   # more on a tall card
  load: "{{ (words + 80 * tile_rows + 15 * marks | length) / room }}"
  is_first: "{{ part.number == 1 }}"
  is_light: "{{ load < 290 and part.count == 1 }}"
  has_plate: "{{ is_first and (card.image or card.icon) and load < 540 and not pictures }}"
  is_roomy: "{{ is_light and not has_plate and not pictures }}"   # with no picture to show, the name is the picture
  is_bold: "{{ is_roomy and not words }}"   # the figures are all that it has
  briefs: "{{ others | selectattr('is_brief') }}"
  # A few values keep their order, whatever their lengths. Of many, the brief ones make a table.
  facts: "{{ briefs if others | length > 6 else briefs | rejectattr('follows_long') }}"
  is_centred: "{{ is_roomy and words < 170 and not card.text and others | length < 3 and facts == others }}"
front:
  background: "{{ ground }}"
  column:
    - color: "{{ ink }}"
      height: "{{ 'fill 7' if is_roomy else 'auto' }}"
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.1) }}"}
        - if: is_roomy
          icon: emblem
          size: 8mm
          color: "{{ metal }}"
          anchor: top-left
          offset: ["{{ edge }}", "{{ edge }}"]
        - {if: is_roomy, use: cost, anchor: top-right, offset: ["{{ edge }}", "{{ edge }}"]}
        - padding: ["{{ edge + mm(9.5) * size.scale if is_roomy else edge }}", "{{ edge }}", 1.8mm]
          min_height: "{{ edge + mm(9) * size.scale }}"
          gap: 1.8mm
          valign: "{{ 'bottom' if is_roomy else 'middle' }}"
          row:
            - if: is_first and not has_plate and (card.image or card.icon)
              shape: circle
              size: 11mm
              background: paper
              border: "0.9pt {{ metal }}"
              clip: true
              stack:
                - {if: card.image, image: "{{ card.image }}", fit: "{{ fit }}", margin: "{{ '1.6mm' if fit == 'contain' else '0mm' }}", else: {icon: "{{ card.icon }}", size: 74%, color: "{{ shade }}"}}
            - width: fill
              gap: 0.5mm
              column:
                - text: "{{ heading }}"
                  style: title
                  size: "{{ '20pt' if is_roomy and heading | string | length < 22 else '17pt' if heading | string | length < (30 if is_roomy else 17) and load < 420 else '13.5pt' if heading | string | length < 36 else '10.5pt' }}"
                  leading: 1
                  shrink_to: 7pt
                - {if: card.name and is_first, text: "{{ card.type }}", style: label, size: 6.5pt, leading: 1.15, color: "{{ metal }}", shrink_to: 6pt}
            - {if: card.image and is_first, icon: "{{ card.icon }}", size: 6.5mm, color: "{{ metal }}"}
            - {if: is_first and not is_roomy, use: cost}
            - {if: part.count > 1, text: "{{ part.number }}/{{ part.count }}", font: label, bold: true, size: 7pt, wrap: false}
    - height: fill 11
      margin: [0mm, "{{ size.safe - mm(0.4) }}", "{{ size.safe - mm(0.4) }}"]
      background: paper
      border: "0.8pt {{ metal }}"
      radius: 1.8mm
      clip: true
      column:
        - if: has_plate
          height: fill 10
          min_height: 11mm
          background: "{{ mix('paper', ground, 0.1) }}"
          clip: true
          stack:
            - if: card.image
              image: "{{ card.image }}"
              fit: "{{ fit }}"
              focus: 50% 40%
              margin: "{{ '1.5mm' if fit == 'contain' else '0mm' }}"
              height: fill
              else:
                - space: 0mm   # or the rays would set the height
                - {use: card/rays, color: "{{ mix('paper', ground, 0.18) }}"}
                - {icon: "{{ card.icon }}", height: fill, margin: "{{ '3mm' if is_light else '1.2mm' }}", color: "{{ shade }}"}
        - if: pictures and is_first
          height: fill 10
          min_height: 18mm
          padding: 2mm
          gap: 1.5mm
          column:
            - for: line in pictures | batch(2 if pictures | length < 7 else 3 if pictures | length < 13 else 4)
              height: fill
              gap: 1.5mm
              row:
                - {for: stat in line, image: "{{ stat.picture }}", fit: contain, width: fill, height: fill}
        - if: marks and is_first
          margin: [1.5mm, 1.5mm, 0mm]
          wrap: true
          align: center
          gap: 0.8mm
          row:
            - for: stat in marks
              text: "{{ stat.label }}"
              style: [label, {size: 6.5pt, tracking: 5%, color: "{{ ink }}"}]
              background: "{{ ground }}"
              radius: 2mm
              padding: 0.6mm 2mm
        - if: figures and is_first
          height: "{{ 'fill' if is_bold else 'auto' }}"
          margin: [1.5mm, 1.5mm, "{{ '0mm' if words else '1.5mm' }}"]
          gap: 0.8mm
          column:
            - for: tiles in figures | batch((figures | length / tile_rows) | round(0, 'ceil') | int)
              height: "{{ 'fill' if is_bold else 'auto' }}"
              gap: 0.8mm
              row:
                - for: stat in tiles
                  width: fill
                  background: "{{ mix('paper', ground, 0.14) }}"
                  radius: 1.1mm
                  padding: 0.9mm 0.3mm 0.7mm
                  valign: middle
                  style: {font: label, bold: true, align: center, leading: 1.05}
                  column:
                    - {text: "{{ stat.value }}", size: "{{ '40pt' if is_bold and figures | length == 1 else '30pt' if is_bold and figures | length < 3 else '20pt' if is_bold and tiles | length < 5 else '13pt' if load < 420 else '10pt' }}", shrink_to: 7pt}
                    - {text: "{{ stat.label }}", size: "{{ '8pt' if is_bold and tiles | length < 3 else '6.5pt' }}", color: "{{ shade }}", shrink_to: 6pt}
        - if: words or not figures and not has_plate and not pictures
          continues: true
          height: "{{ 'auto' if has_plate or pictures else 'fill' }}"
          padding: 2mm 2.2mm
          gap: "{{ '1.8mm' if is_light else '1.1mm' }}"
          valign: "{{ 'middle' if load < 400 and part.count == 1 else 'top' }}"
          shrink_to: 7pt
          style:
            size: "{{ ('10pt' if load < 220 else '8.5pt') if has_plate else '13pt' if load < 110 else '11.5pt' if load < 330 else '10.5pt' if load < 480 else '9.5pt' if load < 640 else '8.5pt' }}"
            leading: 1.15
            paragraph_gap: 0.35
          column:
            - {if: not words, icon: emblem, color: "{{ mix('paper', shade, 0.2) }}", height: fill, margin: 3mm}
            - if: is_centred
              for: stat in facts
              align: center
              gap: 0.2mm
              column:
                - {text: "{{ stat.caption }}", style: label, size: 7pt, color: "{{ shade }}"}
                - {text: "{{ stat.value }}", bold: true, size: "{{ '16pt' if stat.value | string | length < 18 else '12pt' }}", leading: 1.08, balance: true}
            - if: facts and not is_centred
              column:
                - for: line in facts | batch(2 if facts | length > 13 else 1)
                  column:
                    - gap: 2mm
                      padding: "{{ '0.7mm 0mm' if load < 380 else '0.25mm 0mm' }}"
                      row:
                        - for: stat in line
                          width: fill
                          valign: middle
                          gap: 1mm
                          row:
                            - {text: "{{ stat.caption }}", style: label, size: "{{ '6pt' if facts | length > 13 else '6.5pt' }}", tracking: 2%, leading: 1, color: "{{ shade }}", max_width: 50%}
                            - {text: "{{ stat.value }}", width: fill, size: "{{ '7.5pt' if facts | length > 13 else '10pt' if load < 380 else '8.5pt' }}", leading: 1.05}
                    - {if: not loop.last or card.text, rule: "0.5pt {{ mix('paper', shade, 0.22) }}"}
            - text: "{{ card.text }}"
              align: "{{ 'center' if is_light and not others and not '\n' in card.text | string else 'start' }}"
              balance: "{{ is_light and not others }}"
            - {use: card/stats, with: {stats: "{{ others | reject('in', facts) }}", color: "{{ shade }}", short: -1}}
            - if: flavor
              gap: 1.2mm
              column:
                - {if: card.text or others, rule: "0.5pt {{ mix('paper', shade, 0.4) }}", margin: 0mm 12mm}
                - {text: "{{ flavor }}", style: flavor, size: "{{ '9.5pt' if is_light else '8pt' }}", leading: 1.12, align: center, balance: true}
back:
  let: {ground: "{{ mix('dark', 'black', 0.2) }}", metal: "{{ 'gold' if ink_on(ground) == 'white' else 'ink' }}"}
  background: "{{ ground }}"
  color: "{{ metal }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, metal, 0.14) }}"}
    - {shape: rectangle, border: 0.9pt, radius: 2mm, margin: "{{ size.safe + mm(0.6) }}"}
    - width: 44mm
      at: 50% 50%
      background: "{{ ground }}"
      border: 1.1pt
      radius: 2mm
      padding: 4mm 2.5mm
      gap: 2mm
      align: center
      column:
        - {icon: emblem, size: 20mm, color: "{{ metal }}"}
        - {text: "{{ deck }}", style: title, size: "{{ '17pt' if deck | length < 20 else '11pt' }}", leading: 1, shrink_to: 7pt}
parts:
  cost:
    box:
      if: card.cost is not none
      text: "{{ card.cost }}"
      style: {font: label, size: "{{ '14pt' if card.cost | string | length < 4 else '8.5pt' }}", bold: true, align: center, leading: 1, color: "{{ ink_on(metal) }}"}
      background: "{{ metal }}"
      min_width: 8.8mm
      max_width: 20mm
      min_height: 8.8mm
      radius: 4.4mm
      padding: 0.5mm 1.5mm
      valign: middle
      shrink_to: 6pt
