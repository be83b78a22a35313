drawn_for: index-3x5
front:
  background: paper
  stack:
    - {pattern: marble, width: fill, height: fill}
    - width: fill
      height: fill
      column:
        - {use: shrine, with: {icon: "{{ card.icon }}", sky: "{{ card.color }}", pattern: "{{ card.pattern }}"}, height: 41mm}
        - height: fill
          padding: 3mm 5mm 5mm
          gap: 1.5mm
          spread: true
          column:
            - align: center
              column:
                - {text: "{{ card.name }}", style: title, size: 24pt, shrink_to: 14pt}
                - {text: "{{ card.domain }}", style: subtitle, size: 10pt, color: accent}
            - for: action in actions | where(name='Challenge')
              gap: 1mm
              column:
                - {use: divider, with: {text: "{{ action.name }}"}}
                - {text: "{{ action.text }}", size: 9.5pt, leading: 1.18, paragraph_gap: 0.3, shrink_to: 8pt}
            - valign: bottom
              gap: 2mm
              row:
                - {text: Owner, style: label}
                - {write: "", width: fill, spacing: 7mm}
back:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: accent}
    - {shape: rectangle, margin: 5mm, border: 1.2pt bronze}
    - {shape: circle, size: 56mm, background: dark, border: 1.2pt bronze}
    - {icon: laurels, size: 50mm, color: bronze}
    - {use: medal, with: {influence: "{{ card }}", across: 22}, anchor: center}
