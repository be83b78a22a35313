drawn_for: poker
front:
  background: paper
  column:
    - height: 43mm
      background: charcoal
      stack:
        - {pattern: crescents, size: 10mm, color: "{{ mix('charcoal', 'dusk', 0.22) }}"}
        - {shape: circle, size: 29mm, at: 50% 18mm, background: "{{ mix('charcoal', 'amber', 0.22) }}"}
        - {shape: circle, size: 24.5mm, at: 50% 18mm, background: amber}
        - {icon: "{{ card.icon }}", size: 17mm, at: 50% 18mm, color: charcoal}
        - anchor: top-right
          offset: 4mm 3.6mm
          align: center
          gap: 0.4mm
          column:
            - {text: "{{ card.needs }}", style: figure, size: 13pt, width: 12mm, height: 12mm, shape: diamond, background: amber, valign: middle}
            - {text: Needs, style: label, size: 6.5pt, color: white}
        - {text: "{{ card.name }}", font: display, size: 17pt, color: white, align: center, width: 55mm, at: 50% 37.5mm, wrap: false, shrink_to: 11pt}
    - {text: "A Shadow born of {{ card.born_of }}.", style: prompt, background: glow, align: center, padding: 1.2mm 4mm}
    - height: fill
      padding: 2mm 4.5mm 4.5mm
      gap: 1.2mm
      style: {size: 9pt, leading: 1.13}
      shrink_to: 8pt
      column:
        - text: "**Whim.** {{ card.whim }}"
        - text: "**Amends.** {{ card.amends }}"
        - space: fill
        - gap: 2mm
          row:
            - {use: stat, width: fill, height: 8mm, with: {name: Offense, amount: "{{ card.offense }}"}}
            - {use: stat, width: fill, height: 8mm, with: {name: Defense, amount: "{{ card.defense }}"}}
back: {use: night}
