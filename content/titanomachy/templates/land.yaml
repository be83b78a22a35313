body:
  height: fill
  gap: 3.5mm
  column:
    - use: masthead
    - height: fill
      background: clay
      radius: 1.5mm
      clip: true
      column:
        - {use: key-band, with: {height: 5mm}, margin: 1.5mm 0mm 0mm}
        - height: fill
          stack:
            - for: area in areas
              stack:
                - for: other in area.adjoins
                  line: ["{{ area.position }}", "{{ other.position }}"]
                  border: 3mm ink
            - {for: area in areas, use: medallion, with: {area: "{{ area }}"}, at: "{{ area.position }}"}
        - {use: key-band, with: {height: 5mm}, margin: 0mm 0mm 1.5mm}
    - gap: 6mm
      row:
        - {for: section in sections, use: section, with: {section: "{{ section }}"}, width: fill}
parts:
  medallion:
    params: {area: }
    box:
      shape: circle
      size: 48mm
      background: paper
      border: 1.2mm ink
      align: center
      valign: middle
      padding: 0mm 0mm 2mm
      column:
        - {icon: "{{ area.icon }}", size: 14mm}
        - {text: "{{ area.name }}", font: display, bold: true, size: 14pt, color: accent}
        - {for: community in communities | where(area=area), text: "{{ community.name }}", size: 9pt, leading: 1.15}
