page:
  padding: 10mm
  column: [{slot: true}]
body:
  use: tent
  content:
    - padding: 7mm 0mm 1mm
      gap: 5mm
      column:
        - background: clay
          column:
            - {pattern: frieze, size: fit, height: 12mm, margin: 1mm 0mm 1.5mm}
        - height: fill
          gap: 8mm
          valign: middle
          row:
            - shape: circle
              size: 72mm
              border: 1.6mm ink
              stack:
                - {shape: circle, border: 0.8mm clay, margin: 2.8mm}
                - {text: Symbol, style: label, size: 11pt, anchor: bottom, offset: 0mm 7mm}
            - width: fill
              gap: 4mm
              column:
                - {write: Name, spacing: 22mm, size: 11pt}
                - {write: Titles, lines: 3, spacing: 11mm, size: 11pt}
        - {for: section in sections, text: "{{ section.text }}", italic: true, size: 11pt, align: center}
        - {use: key-band, with: {height: 6mm, figure: clay, ground: ink}}
