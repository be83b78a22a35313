drawn_for: index-3x5
let:
  title: "{{ card.status.name }}{% if card.patronages[card.status] is defined %} of {{ card.patronages[card.status] }}{% endif %}"
front:
  background: paper
  stack:
    - {pattern: marble, width: fill, height: fill}
    - width: fill
      height: fill
      column:
        - use: shrine
          with: {icon: "{{ card.icon }}", sky: "{{ card.primary.color }}", pattern: "{{ card.primary.pattern }}"}
          height: 41mm
        - height: fill
          padding: 3mm 5mm 5mm
          gap: 1.5mm
          spread: true
          column:
            - align: center
              column:
                - {text: "{{ card.name }}", style: title, size: 24pt, shrink_to: 14pt}
                - {text: "{{ title }}", style: subtitle, size: 10pt, color: accent}
            - row:
                - for: influence in influences
                  let: {is_primary: "{{ influence == card.primary }}"}
                  width: fill
                  align: center
                  gap: 0.8mm
                  column:
                    - {use: medal, with: {influence: "{{ influence }}", across: 9}}
                    - {text: "{{ card.scores[influence] }}", style: figure, size: 16pt}
                    - {text: "{{ influence.name }}", style: label}
                    - {if: is_primary, text: Primary, size: 8pt, italic: true, leading: 0.9}
            - background: dark
              color: paper
              radius: 1mm
              padding: 1.8mm 1mm
              row:
                - {use: stat, with: {label: Life Force, value: "{{ card.life_force }}"}, width: fill 1.2}
                - for: action in actions | where(kind='Normal')
                  use: stat
                  with: {label: "{{ action.name }}", value: "+{{ card[action.name] | int }}"}
                  width: fill
                - {use: stat, with: {label: Ambrosia, value: "{{ card.ambrosia }}"}, width: fill 1.2}
            - {text: "{{ card.form }}", size: 9pt, leading: 1.18, align: center, balance: true, shrink_to: 8pt, min_height: 13mm, valign: middle}
back:
  background: dark
  stack:
    - {pattern: leaves, color: accent, width: fill, height: fill}
    - width: fill
      height: fill
      padding: 5.5mm
      column:
        - height: fill
          background: paper
          border: 1.2pt bronze
          padding: 4mm
          gap: 2mm
          column:
            - {icon: "{{ card.icon }}", height: fill, color: accent}
            - {use: divider, with: {text: "The lore of {{ card.name }}"}}
            - {text: "{{ card.story }}", size: 9.5pt, leading: 1.2, shrink_to: 8pt}
            - {use: divider, with: {text: Patronages}}
            - column:
                - for: status, patronage in card.patronages | items
                  text: "{{ status.name }} of **{{ patronage }}**"
                  size: 9pt
                  leading: 1.15
                  align: center
parts:
  stat:
    params: {label: "", value: ""}
    box:
      gap: 0.8mm
      column:
        - {text: "{{ value }}", style: figure, size: 12pt}
        - {text: "{{ label }}", size: 8pt, leading: 1, align: center}
