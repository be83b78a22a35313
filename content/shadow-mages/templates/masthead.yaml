# The head of every sheet: the lantern from the card backs, in the night.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title if game.title != title }}"
  icon: emblem
  tall: false   # or true, or "fill" to take the page's spare room as well
let:
  is_tall: "{{ tall and size.height > mm(230) }}"
  lamp: "{{ mm(36) if is_tall else mm(13) }}"
box:
  keep_with_next: true
  wide: true
  gap: 2.5mm
  column:
    - height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      background: dark
      radius: 1.5mm
      clip: true
      stack:
        - {pattern: crescents, color: "{{ mix('dark', 'white', 0.08) }}"}
        - min_height: "{{ mm(52) if is_tall else mm(20) }}"
          padding: 0mm 7mm
          valign: middle
          row:
            - width: fill
              column:
                - {text: "{{ kicker }}", style: label, size: "{{ '10pt' if is_tall else '8pt' }}", color: white}
                - {text: "{{ title }}", style: title, color: amber, size: "{{ '46pt' if is_tall else '25pt' }}", wrap: false, shrink_to: 12pt}
            - size: "{{ lamp * 1.3 }}"
              stack:
                - {shape: circle, background: "{{ mix('dark', 'amber', 0.22) }}"}
                - {shape: circle, size: "{{ lamp }}", background: amber}
                - {icon: "{{ icon }}", size: "{{ lamp * 0.7 }}", color: charcoal}
    - {text: "{{ subtitle }}", style: subtitle}
