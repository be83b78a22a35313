# The head of every sheet, as a band from a vase. A tall one shows the old gods too.
params:
  title: "{{ component.title }}"
  subtitle: "{{ component.subtitle }}"
  kicker: "{{ game.title if game.title != title }}"
  icon: emblem
  tall: false   # or true, or "fill" to take the page's spare room as well
let:
  is_tall: "{{ tall and size.height > mm(230) }}"
box:
  keep_with_next: true
  wide: true
  gap: 2mm
  column:
    - height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
      background: clay
      radius: 1.5mm
      clip: true
      column:
        - if: is_tall
          height: "{{ 'fill' if tall == 'fill' else 'auto' }}"
          padding: 4mm
          gap: 1mm
          align: center
          valign: middle
          column:
            - {text: "{{ kicker }}", style: label, size: 9pt, color: ink}
            - {text: "{{ title }}", style: title, size: 46pt, leading: 1, wrap: false, shrink_to: 20pt}
            - gap: 7mm
              margin: {top: 1.5mm}
              align: center
              row:
                - {for: god in deities, icon: "{{ god.icon }}", size: "{{ '16mm' if size.height > mm(290) else '10mm' }}", color: ink}
          else:
            padding: 2mm 5mm 1.5mm
            valign: middle
            row:
              - width: fill
                column:
                  - {text: "{{ kicker }}", style: label, color: ink}
                  - {text: "{{ title }}", style: title, size: 23pt, leading: 1, shrink_to: 12pt}
              - {icon: "{{ icon }}", size: 12mm, color: ink}
        - {use: key-band, with: {height: "{{ '6mm' if is_tall else '4mm' }}", figure: clay, ground: ink}}
    - {text: "{{ subtitle }}", style: subtitle}
