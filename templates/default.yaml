# The card that a deck gets when it names no template. Fields that it does not know print as stats.
drawn_for: poker
let:
  ground: "{{ card.color or 'accent' }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | fields(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  edge: "{{ size.safe + mm(1.6) * size.scale if size.scale < 1 or size.safe > mm(3.2) else mm(4.8) * size.scale }}"
front:
  background: paper
  column:
    - if: card.image
      column:
        - {use: title-row, background: "{{ ground }}", padding: ["{{ edge }}", "{{ edge }}", 2.6mm]}
        - {image: "{{ card.image }}", height: fill, min_height: 18mm}
      height: fill 14
      else:
        height: fill 14
        stack:
          - {shape: rectangle, background: "{{ ground }}"}
          - if: not card.icon
            pattern: "{{ theme.pattern }}"
            color: "{{ mix(ground, ink_on(ground), 0.13) }}"
          - padding: ["{{ edge }}", "{{ edge }}", 3mm]
            column:
              - if: card.icon
                use: title-row
                else: {use: title-plate, height: fill}
              - if: card.icon
                icon: "{{ card.icon }}"
                color: "{{ mix(ground, ink_on(ground), 0.86) }}"
                height: fill
                min_height: 9mm
                margin: 1.5mm 0mm 1mm
    - height: fill 10
      padding: [3.2mm, "{{ edge }}", "{{ edge }}"]
      gap: 1.5mm
      shrink_to: 8pt
      column:
        - {text: "{{ card.type }}", style: label, color: "{{ legible(ground) }}"}
        - {text: "{{ card.text }}", size: 11pt, leading: 1.2}
        - {text: "{{ flavor }}", style: flavor}
        - if: card.icon and card.image
          icon: "{{ card.icon }}"
          color: "{{ legible(ground) }}"
          size: 6mm
          align: right
        - if: stats
          height: fill
          valign: bottom
          gap: 1.4mm
          column:
            - rule: 0.5pt rule
            - wrap: true
              gap: 0.4mm 3.6mm
              row:
                - for: stat in stats
                  valign: baseline
                  gap: 1.2mm
                  row:
                    - {text: "{{ stat.label }}", style: label, color: "{{ legible(ground) }}"}
                    - {text: "{{ stat.value }}", font: label, bold: true, size: 9.5pt, leading: 1.15}

parts:
  title-row:
    box:
      valign: middle
      gap: 2mm
      row:
        - text: "{{ card.name }}"
          style: title
          size: 13pt
          color: "{{ ink_on(ground) }}"
          width: fill
          shrink_to: 8pt
        - {if: card.cost is not none, use: cost}
  # With no picture to show, the name is the picture.
  title-plate:
    box:
      gap: 1mm
      column:
        - if: card.cost is not none
          align: right
          row: [{use: cost}]
        - text: "{{ card.name }}"
          style: title
          size: 19pt
          color: "{{ ink_on(ground) }}"
          height: fill
          valign: bottom
          shrink_to: 8pt
  cost:
    box:
      text: "{{ card.cost }}"
      style: {font: label, size: 11.5pt, bold: true, align: center, leading: 1.05}
      color: "{{ ground if ink_on(ground) == 'white' else 'white' }}"
      background: "{{ ink_on(ground) }}"
      min_width: 7.6mm
      min_height: 7.6mm
      radius: 3.8mm
      padding: 0.5mm 1.4mm
      valign: middle
