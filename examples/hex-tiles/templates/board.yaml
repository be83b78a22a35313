let:
  pitch: "{{ tiles.width + mm(0.4) }}"
page:
  background: {fade: ["#59b3c6", "#2a7c9c", dark], angle: radial}
  stack:
    - {pattern: waves, size: 22mm, color: "#ffffff1c"}
    - {margin: 6mm, border: 2pt gold, radius: 4mm, stack: [{slot: true}]}
body:
  height: fill
  stack:
    - anchor: top
      offset: 0mm 10mm
      align: center
      column:
        - {text: "{{ game.title }}", style: title, size: 76pt, color: paper, tracking: 8%}
        - {text: "{{ game.description }}", italic: true, size: 15pt, color: paper}
    - {use: rose, size: 48mm, anchor: top-left, offset: 9mm 50mm}
    - for: boat in [[92, 17], [86, 21], [8, 73], [92, 74]]
      image: art/boat.svg
      size: "{{ 19 + 5 * (loop.index % 2) }}mm"
      at: "{{ boat[0] }}% {{ boat[1] }}%"
    # The same 37 spaces four times over: shallows, surf, beach, and the places for tiles.
    - for: layer in [[1.5, '#6fc0d2'], [1.3, '#d9f3f5'], [1.24, 'gold'], [1, 'sand']]
      stack:
        - for: line in range(-3, 4)
          stack:
            - for: step in range(7 - line | abs)
              let: {is_space: "{{ layer[0] == 1 }}", width: "{{ pitch * layer[0] }}"}
              at: "{{ size.width / 2 - mm(6.7) + pitch * (step - (6 - line | abs) / 2) }} {{ mm(218) + pitch * cos(30) * line }}"
              shape: "{{ 'hexagon' if is_space else 'circle' }}"
              width: "{{ width }}"
              height: "{{ width / cos(30) if is_space else width }}"
              background: "{{ layer[1] }}"
              border: "{{ '0.8pt #b8934a' if is_space else 'none' }}"
              stack:
                - {if: is_space and (line != 0 or step != 3), use: rose, size: 14mm, with: {light: "#dcc48c", shade: "#cfb274", ground: sand}}
                - {if: is_space and line == 0 and step == 3, icon: anchor, size: 24mm, color: "#b8934a"}
    - anchor: bottom
      width: 100%
      padding: 9mm
      gap: 6mm
      row:
        - for: section in sections
          width: fill
          background: paper
          border: 1.2pt gold
          radius: 3mm
          padding: 5mm 6mm
          gap: 2.5mm
          column:
            - gap: 3mm
              valign: middle
              row:
                - {icon: "{{ section.icon }}", size: 11mm, color: accent}
                - {text: "{{ section.heading }}", style: heading, size: 22pt}
            - {text: "{{ section.text }}", size: 14pt}
