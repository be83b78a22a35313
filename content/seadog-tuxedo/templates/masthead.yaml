# The head of every sheet, as the cartoon's title card.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title if game.title != title }}"
  icon: emblem
  tall: false   # or true, or "fill" to take the page's spare room as well
let:
  is_tall: "{{ tall and size.height > mm(230) }}"
  figure: "{{ mm(50) if is_tall else mm(19) }}"
box:
  keep_with_next: true
  wide: true
  gap: 2.5mm
  column:
    - use: sunburst
      with: {ground: accent, rays: dark}
      height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      content:
        - padding: "{{ '4mm 3mm' if is_tall else '1mm 5mm' }}"
          valign: middle
          row:
            - {image: art/penguin-pirate.svg, fit: contain, size: "{{ figure }}"}
            - width: fill
              align: center
              gap: "{{ '2mm' if is_tall else '0.5mm' }}"
              column:
                - {text: "{{ kicker }}", style: label, size: "{{ '10pt' if is_tall else '8pt' }}", color: white}
                - text: "{{ title }}"
                  style: shout
                  size: "{{ '60pt' if is_tall else '30pt' }}"
                  color: sun
                  outline: "{{ '4pt' if is_tall else '2.6pt' }} ink"
                  rotate: "{{ -4 if is_tall else 0 }}"
                  shrink_to: 14pt
            - {image: art/wizard-shaman.svg, fit: contain, size: "{{ figure }}"}
    - {text: "{{ subtitle }}", style: subtitle}
