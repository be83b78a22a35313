body:
  height: fill
  gap: 3.5mm
  column:
    - use: masthead
    - height: fill
      background: wash
      border: 1.2pt ink
      radius: 1.5mm
      clip: true
      stack:
        - use: scenery
        - for: stroke in ['3.4mm ink', '0.6mm clay']
          stack:
            - for: area in areas
              stack:
                - for: other in area.adjoins if other.name > area.name
                  line: ["{{ area.position }}", "{{ other.position }}"]
                  border: "{{ stroke }}"
        - {for: area in areas, use: medallion, with: {area: "{{ area }}"}, at: "{{ area.position }}"}
    - gap: 6mm
      margin: {bottom: 2mm}
      row:
        - {for: section in sections, use: section, with: {section: "{{ section }}"}, width: fill}
parts:
  medallion:
    params: {area: }
    box:
      shape: circle
      size: 46mm
      background: paper
      border: 1.2mm ink
      align: center
      valign: middle
      padding: 0mm 0mm 3mm
      column:
        - {icon: "{{ area.icon }}", size: 13mm}
        - {text: "{{ area.name }}", font: display, bold: true, size: 14pt, color: accent}
        - {for: community in communities | where(area=area), text: "{{ community.name }}", size: 9pt, leading: 1.15}
