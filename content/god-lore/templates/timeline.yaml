# The title runs up the side, so that the ten Rounds can have the page's whole height.
page:
  padding: 9mm 11mm
  column: [{slot: true}]
body:
  height: fill
  gap: 3mm
  row:
    - width: 25mm
      background: dark
      radius: 1.5mm
      clip: true
      column:
        - height: 32mm
          stack:
            - {shape: circle, size: 18mm, background: paper, padding: 3mm, stack: [{icon: hourglass, color: dark}]}
        - height: fill
          stack:
            - rotate: -90
              color: paper
              align: center
              valign: middle
              gap: 1.5mm
              column:
                - {text: "{{ component.title }}", style: title, size: 27pt, color: paper}
                - {for: section in sections, text: "{{ section.text }}", size: 10pt}
        - height: 32mm
          stack:
            - {shape: circle, size: 18mm, background: paper, padding: 3mm, stack: [{icon: emblem, color: dark}]}
    - width: fill
      border: 1pt accent
      radius: 1.5mm
      background: paper
      clip: true
      stack:
        - {pattern: marble}
        - column:
            - for: round in range(1, 11)
              height: fill
              column:
                - {if: not loop.first, rule: 0.8pt accent}
                - height: fill
                  row:
                    - width: 22mm
                      background: "{{ mix('white', 'bronze', 0.45 if round is odd else 0.25) }}"
                      valign: middle
                      align: center
                      gap: 1mm
                      column:
                        - {text: Round, style: label, color: ink}
                        - {text: "{{ round }}", style: figure, size: 28pt}
                    - for: influence in influences
                      width: fill
                      stack: [{icon: "{{ influence.icon }}", size: 11mm, color: "{{ mix('white', influence.color, 0.4) }}", waive: {faint: a watermark that counters cover}}]
