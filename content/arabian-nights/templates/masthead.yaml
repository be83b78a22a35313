# The head of every sheet: gold lettering on star tiles, beside an arch.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title if game.title != title }}"
  icon: emblem
  color: dark
  tall: false   # or true, or "fill" to take the page's spare room as well
let:
  is_tall: "{{ tall and size.height > mm(230) }}"
  depth: "{{ mm(48) if is_tall else mm(20) }}"
box:
  keep_with_next: true
  wide: true
  gap: 2mm
  column:
    - height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      min_height: "{{ depth }}"
      background: "{{ color }}"
      radius: 1.5mm
      clip: true
      stack:
        - {pattern: stars, size: "{{ '19mm' if is_tall else '13mm' }}", color: "{{ mix(color, 'white', 0.1) }}"}
        - padding: 0mm 7mm
          gap: 4mm
          row:
            - width: fill
              padding: "{{ '0mm 14mm 0mm 0mm' if is_tall else '0mm' }}"
              min_height: "{{ depth }}"
              valign: middle
              gap: "{{ '2mm' if is_tall else '0.6mm' }}"
              column:
                - {text: "{{ kicker }}", style: label, size: "{{ '10pt' if is_tall else '8pt' }}", color: ice}
                - {text: "{{ title }}", style: title, color: gold, balance: false, size: "{{ '38pt' if is_tall else '23pt' }}", shrink_to: 12pt}
            - valign: bottom
              column:
                - use: arch
                  with: {icon: "{{ icon }}", across: "{{ depth * 0.9 }}", tall: "{{ depth * 0.9 }}", figure: "{{ depth * 0.5 }}"}
    - {text: "{{ subtitle }}", style: subtitle}
