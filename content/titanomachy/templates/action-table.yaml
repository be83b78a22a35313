box:
  style: table
  columns: [27mm, 39mm, fill]
  stripe: tint
  cell_padding: 0.9mm 1.8mm
  table:
    - {header: true, background: ink, style: label, size: 9pt, color: paper, cells: [Action, Target community, What happens]}
    - for: action in actions
      cells:
        - {text: "{{ action.name }}", font: display, bold: true, color: accent}
        - {text: "{{ action.target }}", italic: true}
        - if: action.kind == 'free'
          text: "**Free, once a round.** {{ action.effect }}"
          else: "{{ action.effect }}"
