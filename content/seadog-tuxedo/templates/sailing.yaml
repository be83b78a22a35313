# What can befall the ship, each beside its picture.
params: {across: 1}
let: {columns: "{{ across if size.width > mm(170) else min(across, 2) }}"}
box:
  columns: "{{ columns }}"
  gap: "{{ '1.5mm' if columns == 1 else '3mm' }}"
  grid:
    - for: event in voyage
      if: columns == 1
      gap: 2.5mm
      valign: middle
      row:
        - {use: porthole, size: 9mm, with: {icon: "{{ event.icon }}"}}
        - {text: "**{{ event.name }}.** {{ event.text }}", width: fill}
      else:
        background: tint
        radius: 2.5mm
        padding: 2.5mm 3mm
        gap: 1.5mm
        column:
          - gap: 2.5mm
            valign: middle
            row:
              - {use: porthole, size: 12mm, with: {icon: "{{ event.icon }}"}}
              - {text: "{{ event.name }}", style: shout, size: 15pt, color: dark}
          - {text: "{{ event.text }}", style: table}
parts:
  porthole:
    params: {icon: }
    box: {shape: circle, background: ice, border: 1pt ink, stack: [{icon: "{{ icon }}", size: 70%, color: dark}]}
