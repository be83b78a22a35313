# How a card looks: boxes inside boxes. {{ card.name }} stands for that field of each card.
drawn_for: poker   # at any other size, the lengths below are scaled to suit
let:
  ground: "{{ 'danger' if card.type == 'Risk' else 'accent' }}"

front:
  background: paper
  column:   # from the top down
    - height: 42mm
      background: "{{ ground }}"
      stack:   # layers, the last on top
        - {pattern: "{{ theme.pattern }}", color: white, opacity: 16%}
        - shape: circle
          size: 29mm
          anchor: bottom
          offset: 0mm 4.5mm
          background: paper
          border: 1.5pt gold
          padding: 4.5mm
          stack:
            - {icon: "{{ card.icon }}", color: "{{ ground }}"}
        - use: badge   # a built-in part
          with: {text: "{{ card.cost }}", color: gold}
          anchor: top-left
          offset: 4mm 4mm

    - height: fill   # all the room that is left
      padding: 3.5mm 5mm 5mm
      gap: 1.2mm
      align: center
      shrink_to: 8pt   # long text shrinks this far; if it still does not fit, that is an error
      column:
        - {text: "{{ card.type }}", style: label, color: "{{ ground }}"}
        - {text: "{{ card.name }}", style: title, size: 14pt}
        - {text: "{{ card.text }}", size: 10.5pt, balance: true, height: fill, valign: middle}
        - {text: "{{ card.flavor }}", style: flavor}

back:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: gold, opacity: 40%}
    - shape: circle
      size: 34mm
      background: dark
      border: 1.5pt gold
      padding: 5mm
      stack:
        - {icon: emblem, color: gold}
