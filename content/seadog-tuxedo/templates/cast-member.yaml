drawn_for: poker
front:
  background: paper
  padding: 3.6mm
  gap: 1.5mm
  column:
    - use: sunburst
      with: {ground: "{{ card.badass.ground }}", rays: "{{ card.badass.rays }}"}
      height: 46mm
      content:
        - {use: portrait, with: {member: "{{ card }}"}, size: 34mm, anchor: bottom-left, offset: 0.4mm 0.6mm}
        - text: "{{ card.name }}"
          style: shout
          size: 19pt
          color: white
          outline: 2.2pt ink
          rotate: -3
          anchor: top
          offset: 0mm 2mm
        - text: "{{ card.quote }}"
          width: 19mm
          anchor: right
          offset: 1.5mm 0mm
          background: white
          border: 1pt ink
          radius: 2.5mm
          padding: 1.5mm 1mm
          size: 8pt
          leading: 1.15
          italic: true
          align: center
    - {text: "{{ card.badass }} / {{ card.sweet }}", style: label}
    - {text: "{{ card.text }}", size: 9pt, leading: 1.22, height: fill, shrink_to: 8pt}
    - background: sand
      radius: 2.5mm
      padding: 1.6mm 2mm
      min_height: 17.5mm
      gap: 2mm
      valign: middle
      row:
        - {icon: "{{ card.icon }}", size: 9mm, color: lava}
        - width: fill
          column:
            - {text: "{{ card.idiom }}", style: shout, size: 12pt, color: lava}
            - {text: "**With Dawnwine:** {{ card.dawnwine }}", size: 8pt, leading: 1.18}
back:
  background: dark
  stack:
    - {pattern: ripples, color: accent, width: fill, height: fill}
    - anchor: center
      align: center
      gap: 2mm
      column:
        - {image: art/penguin-pirate.svg, fit: contain, size: 44mm, padding: 5mm, shape: circle, background: sun, border: 2pt ink}
        - {text: "{{ game.title }}", style: shout, size: 30pt, width: 44mm, color: white, outline: 2.6pt ink, rotate: -4}
