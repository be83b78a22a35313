# A row of three cards in miniature.
box:
  gap: 3mm
  keep_together: true
  margin: 1mm 0mm
  row:
    - {use: miniature, with: {of: "{{ basis | first }}", ground: gold, caption: Basis}}
    - {use: miniature, with: {of: "{{ conflicts | first }}", caption: Depth 1}}
    - {use: miniature, with: {of: "{{ conflicts[6] | default(conflicts | last) }}", caption: "Depth 2, current"}}
parts:
  miniature:
    params: {of: , ground: dark, caption: }
    box:
      width: fill
      align: center
      gap: 1mm
      column:
        - border: 0.6pt accent
          background: paper
          radius: 1.5mm
          clip: true
          column:
            - height: 23mm
              background: "{{ ground }}"
              stack:
                - {pattern: stars, size: 7mm, color: "{{ mix(ground, 'white', 0.2) }}"}
                - {use: arch, with: {icon: "{{ of.icon }}", across: 20mm, tall: 20mm, figure: 12mm}, anchor: bottom}
            - {text: "{{ of.name }}", bold: true, size: 9pt, leading: 1.05, color: accent, min_height: 14mm, padding: 1mm, valign: middle}
        - {text: "{{ caption }}", italic: true, size: 9pt}
