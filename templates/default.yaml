# The card that a deck gets when it names no template. Fields that it does not know print as stats.
drawn_for: poker
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  cost: "{{ card.cost }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | fields(but=['name', 'type', 'cost', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  edge: "{{ size.safe + mm(1.6) * size.scale if size.scale < 1 or size.safe > mm(3.2) else mm(4.8) * size.scale }}"
  under_cost: "{{ edge + mm(8.6) * size.scale }}"
front:
  background: paper
  column:
    - if: card.image or card.icon
      use: picture
      height: fill 14
      else:   # with no picture to show, the name is the picture
        height: fill 14
        background: "{{ ground }}"
        stack:
          - {pattern: "{{ theme.pattern }}", color: "{{ ink }}", opacity: 13%}
          - text: "{{ card.name }}"
            style: title
            size: 19pt
            color: "{{ ink }}"
            padding: ["{{ edge if cost is none else under_cost }}", "{{ edge }}", 3mm]
            valign: bottom
            shrink_to: 8pt
          - {if: cost is not none, use: cost, anchor: top-right, offset: ["{{ edge }}", "{{ edge }}"]}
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
                - for: stat in stats if not stat.is_prose
                  valign: baseline
                  gap: 1.2mm
                  row:
                    - {text: "{{ stat.caption }}", style: label, color: "{{ legible(ground) }}"}
                    - {text: "{{ stat.value }}", font: label, bold: true, size: 9.5pt, leading: 1.15}
            - for: stat in stats if stat.is_prose
              gap: 0.6mm
              column:
                - {text: "{{ stat.label }}", style: label, color: "{{ legible(ground) }}"}
                - {text: "{{ stat.value }}", size: 9.5pt, leading: 1.15}

parts:
  picture:
    box:
      background: "{{ ground }}"
      column:
        - padding: ["{{ edge }}", "{{ edge }}", 1.5mm]
          valign: middle
          gap: 2mm
          row:
            - {text: "{{ card.name }}", style: title, size: 13pt, color: "{{ ink }}", width: fill, shrink_to: 8pt}
            - {if: cost is not none, use: cost}
        - if: card.image
          image: "{{ card.image }}"
          height: fill
          min_height: 18mm
          margin: {top: 1.1mm}
          else:
            icon: "{{ card.icon }}"
            color: "{{ mix(ground, ink, 0.86) }}"
            height: fill
            min_height: 9mm
            margin: [0mm, "{{ edge }}", 4mm]
  cost:
    box:
      text: "{{ cost }}"
      style: {font: label, size: 11.5pt, bold: true, align: center, leading: 1.05}
      color: "{{ ground if ink == 'white' else 'white' }}"
      background: "{{ ink }}"
      min_width: 7.6mm
      min_height: 7.6mm
      radius: 3.8mm
      padding: 0.5mm 1.4mm
      valign: middle
