# A reference card for a role-playing game, drawn from the blocks that "written_for: rpg-cards" makes of its contents.
drawn_for: poker
theme:
  fonts: {body: Fira Sans, display: Alegreya}
  colors: {accent: "#2c2f38", paper: "#fffdf8"}
  icons: {emblem: dice-twenty-faces-twenty}
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  shade: "{{ legible(ground) }}"
  wash: "{{ mix('paper', ground, 0.11) }}"
  blocks: "{{ card.contents | default(none) or [] }}"
  level: "{{ card.level | default(none) }}"
  others: >-
    {{ card | stats(but=['name', 'type', 'text', 'image', 'icon', 'color', 'level', 'contents', 'back_color', 'back_icon',
    'back_image']) }}
  rarities: {uncommon: "#98513d", rare: "#002664", unique: "#54166e", alignment: "#576293", size: "#3b7b59"}
front:
  background: "{{ ground }}"
  column:
    - padding: ["{{ size.safe }}", "{{ size.safe + mm(0.8) }}", 0.9mm]
      min_height: "{{ size.safe + mm(7.4) }}"
      gap: 1.4mm
      valign: middle
      color: "{{ ink }}"
      row:
        - {text: "{{ card.name }}", style: title, size: "{{ '12.5pt' if card.name | string | length < 22 else '10pt' }}", leading: 1, width: fill, shrink_to: 7pt}
        - {text: "{{ card.type }}", font: label, size: 7pt, align: right}
        - {if: part.count > 1, text: "{{ part.number }}/{{ part.count }}", font: label, size: 7pt, wrap: false}
        - {text: "{{ level }}", font: label, bold: true, size: 12pt, leading: 1, wrap: false}
        - {icon: "{{ card.icon }}", size: 6.2mm, color: "{{ ink }}"}
    - height: fill
      margin: [0mm, "{{ size.safe - mm(0.7) }}", "{{ size.safe - mm(0.7) }}"]
      background: paper
      radius: 1.8mm
      padding: 1.1mm 1.3mm
      column:
        - continues: true
          height: fill
          gap: 0.45mm
          shrink_to: 6pt
          style: {size: 8pt, leading: 1.08, paragraph_gap: 0.3}
          column:
            - {image: "{{ card.image }}", height: 26mm}
            - for: block in blocks
              let:
                kind: "{{ block.kind }}"
                words: "{{ block.text | default(none) }}"
                right: "{{ block.right | default(none) }}"
                amount: "{{ block.amount | default(none) }}"
              if: kind in ['text', 'property'] and not right
              text: "{{ words }}"
              align: "{{ block.align | default('start') }}"
              else: {use: "{{ kind }}-block", with: {block: "{{ block }}", words: "{{ words }}", right: "{{ right }}", amount: "{{ amount }}"}}
            - text: "{{ card.text }}"
            - {use: card/stats, with: {stats: "{{ others }}", color: "{{ shade }}"}}
back:
  let:
    ground: "{{ card.back_color | default(none) or ground }}"
    ink: "{{ ink_on(ground) }}"
    picture: "{{ card.back_image | default(none) }}"
    emblem: "{{ card.back_icon | default(none) or card.icon or 'emblem' }}"
  background: "{{ ground }}"
  stack:
    - if: picture
      margin: "{{ size.safe }}"
      radius: 1.8mm
      image: "{{ picture }}"
      else:
        stack:
          - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.14) }}"}
          - {shape: rectangle, border: "0.9pt {{ mix(ground, ink, 0.75) }}", radius: 2mm, margin: "{{ size.safe + mm(0.8) }}"}
          - {shape: circle, size: 42mm, background: "{{ ground }}", border: "0.6pt {{ mix(ground, ink, 0.75) }}"}
          - {shape: circle, size: 38mm, background: paper}
          - {icon: "{{ emblem }}", size: 26mm, color: "{{ legible(ground) }}"}

parts:
  property-block:
    params: &given {block: , words: , right: , amount: }
    box: &ends
      gap: 1.5mm
      row:
        - {text: "{{ words }}", width: fill}
        - {text: "{{ right }}", align: right}
  subtitle-block:
    params: *given
    box: {<<: *ends, italic: true}
  section-block:
    params: *given
    box:
      keep_with_next: true
      margin: {top: 0.4mm}
      gap: 0.2mm
      column:
        - {<<: *ends, style: {font: display, bold: true, size: 9.5pt, leading: 1.05, color: "{{ shade }}"}}
        - rule: "0.4pt {{ shade }}"
  rule-block:
    params: *given
    box: {path: M0 0 L100 1 L0 2 Z, view: [100, 2], height: 0.6mm, background: "{{ shade }}"}
  bullet-block:
    params: *given
    box:
      gap: 1.2mm
      padding: {left: 0.8mm}
      row:
        - {text: •, color: "{{ shade }}"}
        - {text: "{{ words }}", width: fill}
  band-block:
    params: *given
    box: {text: "{{ words or '&nbsp;' }}", align: center, background: "{{ wash }}", padding: 0.4mm}
  footer-block:
    params: *given
    box:
      height: fill
      valign: bottom
      column:
        - {text: "{{ block.cells | join('  ›  ') }}", align: center, bold: true, color: "{{ shade }}", background: "{{ wash }}", padding: 0.5mm}
  fill-block:
    params: *given
    box: {height: "fill {{ amount or 1 }}", column: []}
  boxes-block:
    params: *given
    box:
      let: {side: "{{ min(max(amount or 3, 0.4), 16) * 2.7 }}"}
      wrap: true
      valign: middle
      row:
        - for: box in range(block.count | default(1) | int)
          size: "{{ side * 0.9 }}mm"
          margin: "{{ side * 0.05 }}mm"
          border: "{{ min(side * 0.25, 1.2) }}pt {{ shade }}"
        - {text: "{{ words }}", margin: {left: 1mm}}
  picture-block:
    params: *given
    box: {image: "{{ block.image | default(none) }}", fit: contain, height: "{{ min((amount or 100) * 0.75, 190) }}pt"}
  icon-block:
    params: *given
    box:
      align: "{{ block.align if block.align | default(none) in ['left', 'right'] else 'center' }}"
      row:
        - {icon: "{{ block.icon | default(none) }}", size: "{{ min((amount or 40) * 0.75, 150) }}pt", color: "{{ shade }}"}
  pills-block:
    params: *given
    box:
      wrap: true
      gap: 0.6mm
      row:
        - for: pill in block.parts
          let: {fill: "{{ pill.color | default(none) or rarities[pill.rarity | default('')] | default(shade) }}"}
          text: "{{ pill.text | default(none) }}"
          style: {font: label, bold: true, size: 6.5pt, color: "{{ ink_on(fill) }}"}
          background: "{{ fill }}"
          radius: 0.7mm
          padding: 0.35mm 1.1mm
  table-block:
    params: *given
    box:
      align: center
      cell_padding: 0.2mm 0.5mm
      stripe: "{{ wash }}"
      columns: "{{ block.parts | map(attribute='cells') | map('length') | max or 1 }}"
      table:
        - for: row in block.parts
          bold: "{{ row.kind == 'head' }}"
          color: "{{ shade if row.kind == 'head' else 'ink' }}"
          cells:
            - {for: cell in row.cells, text: "{{ cell }}"}
  scores-block:
    params: *given
    box:
      keep_together: true
      align: center
      spread: true
      wrap: true
      gap: 0.3mm 0.5mm
      row:
        - for: score in block.cells
          column:
            - {text: "{{ block.labels[loop.index - 1] }}", bold: true, size: 7pt, color: "{{ shade }}"}
            - text: "{{ score }}{% if score is integer %} ({{ ((score - 10) // 2) | signed }}){% endif %}"
              size: 6.5pt
