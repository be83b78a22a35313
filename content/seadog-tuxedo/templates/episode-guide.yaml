# The episodes, as a page of comic panels.
let: {is_broad: "{{ size.width > mm(170) }}"}
box:
  columns: 3
  gap: 3.5mm 3mm
  grid:
    - for: episode in episodes
      let: {is_sunny: "{{ episode.roll is odd }}"}
      gap: 1mm
      column:
        - use: sunburst
          with: {ground: "{{ 'sun' if is_sunny else 'ice' }}", rays: "{{ 'sand' if is_sunny else 'ice 45%' }}"}
          height: "{{ '40mm' if is_broad else '29mm' }}"
          content:
            - {icon: "{{ episode.icon }}", size: "{{ '27mm' if is_broad else '19mm' }}", color: "{{ 'lava' if is_sunny else 'dark' }}"}
            - text: "{{ episode.roll }}"
              style: {bold: true, size: 12pt, leading: 1, color: white, align: center}
              width: 7mm
              height: 7mm
              valign: middle
              radius: 1.5mm
              background: ink
              anchor: top-left
              offset: 1.5mm 1.5mm
        - {text: "{{ episode.name }}", style: shout, size: 14pt, color: dark, margin: {top: 0.5mm}}
        - {text: "{{ episode.text }}", style: table}
