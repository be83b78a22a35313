# The stages in a data file, as frames of film from left to right.
params: {of: escalation, glow: toxic}
box:
  keep_together: true
  gap: 1.6mm
  column:
    - background: dark
      padding: 1.2mm 2mm
      gap: 1.2mm
      column:
        - use: sprockets
        - gap: 2mm
          row:
            - for: stage in components[of]
              width: fill
              background: "{{ glow }}"
              radius: 1mm
              padding: 1.6mm 1mm 1.2mm
              gap: 1mm
              align: center
              column:
                - {icon: "{{ stage.icon }}", size: 10mm, color: ink}
                - {text: "{{ stage.when }}", bold: true, size: 9pt, color: ink}
        - use: sprockets
    - padding: 0mm 2mm
      gap: 2mm
      row:
        - for: stage in components[of]
          width: fill
          align: center
          column:
            - {text: "{{ stage.name }}", style: subheading}
            - {text: "{{ stage.text }}", size: 9pt, leading: 1.2, balance: true}
parts:
  sprockets:
    box:
      spread: true
      row:
        - {for: hole in range(40), shape: rectangle, width: 2mm, height: 1.3mm, radius: 0.3mm, background: white}
