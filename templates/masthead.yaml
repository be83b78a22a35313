# The head of a sheet: its title on a band of the theme's pattern.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title if game.title != title }}"
  icon: emblem
  color: dark
  tall: false   # or true, or "fill" to take the page's spare room as well
let:
  is_tall: "{{ tall and size.height > mm(230) }}"
  is_narrow: "{{ size.width < mm(170) }}"
box:
  keep_with_next: true
  wide: true
  gap: 2.5mm
  column:
    - background: "{{ color }}"
      color: "{{ ink_on(color) }}"
      height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      radius: 1.5mm
      clip: true
      row:
        - width: fill
          padding: "{{ '10mm 4mm 10mm 8mm' if is_tall else '3.6mm 3mm 3.6mm 5mm' }}"
          gap: "{{ '1.6mm' if is_tall else '0.6mm' }}"
          valign: middle
          column:
            - {text: "{{ kicker }}", style: label, size: 8pt, color: "{{ mix(color, ink_on(color), 0.82) }}"}
            - text: "{{ title }}"
              style: title
              color: "{{ ink_on(color) }}"
              size: "{{ '40pt' if is_tall else '18pt' if is_narrow else '23pt' }}"
              shrink_to: 12pt
        - width: "{{ '52mm' if is_tall else '24%' }}"
          min_height: "{{ '46mm' if is_tall else '19mm' }}"
          background: "{{ mix(color, ink_on(color), 0.07) }}"
          stack:
            - {pattern: "{{ theme.pattern }}", color: "{{ mix(color, ink_on(color), 0.3) }}"}
            - shape: circle
              size: "{{ '33mm' if is_tall else '15mm' }}"
              background: paper
              padding: "{{ '5mm' if is_tall else '2.2mm' }}"
              stack: [{icon: "{{ icon }}", color: "{{ legible(color) }}"}]
    - {text: "{{ subtitle }}", style: subtitle}
