# A place on the table. The Mood's outline is the true size of a poker card.
front:
  background: dark
  stack:
    - {pattern: stars, size: 15mm, color: "{{ mix('dark', 'white', 0.14) }}"}
    - padding: 6mm 6mm 5.5mm
      align: center
      gap: 2mm
      column:
        - {text: "{{ card.name }}", style: title, size: 20pt, color: gold, wrap: false, shrink_to: 12pt}
        - height: fill
          stack:
            - if: card.holds == 'cards'
              width: "{{ 'fill' if size.height < mm(135) else mm(63.5) }}"
              height: "{{ 'fill' if size.height < mm(135) else mm(88.9) }}"
              background: ice
              border: 2pt gold
              radius: 3mm
              stack: [{use: sign}]
            - if: card.holds == 'tokens'
              shape: circle
              size: "{{ size.width - mm(13) }}"
              background: ice
              border: 2pt gold
              stack:
                - {shape: circle, margin: 4mm, border: 0.6pt accent dotted}
                - use: sign
            - if: card.holds == 'nothing'
              use: star
              with: {across: "{{ size.width - mm(13) }}"}
              anchor: center
              content: {use: sign}
        - text: "{{ card.text }}"
          style: {size: 10pt, leading: 1.17, balance: true}
          background: paper
          radius: 1.5mm
          padding: 2mm 3mm
          min_height: 18mm
          valign: middle
          shrink_to: 8pt
parts:
  sign:
    box:
      valign: middle
      align: center
      gap: 2mm
      column:
        - {icon: "{{ card.icon }}", size: 30mm, color: dark}
        - {text: "{{ card.caption }}", style: label, size: 9pt, tracking: 6%, color: dark}
