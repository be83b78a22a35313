# The places, each under its emblem.
let: {is_broad: "{{ size.width > mm(170) }}"}
box:
  columns: "{{ 3 if is_broad else 2 }}"
  gap: 3mm
  grid:
    - for: place in places
      background: tint
      radius: 1.5mm
      padding: 3mm
      gap: 1mm
      align: center
      column:
        - {icon: "{{ place.icon }}", size: 14mm, color: accent}
        - {text: "{{ place.name }}", font: display, bold: true}
        - {text: "{{ place.text }}", style: table, balance: true}
