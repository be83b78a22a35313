body:
  gap: 3.5mm
  column:
    - use: masthead
    - gap: 6mm
      row:
        - {write: Name, width: fill 3}
        - {write: What I love most in the East, width: fill 4}
    - {use: heading, with: {text: Qualities, hint: "{{ quality_points }} points, 1 to 5 in each. One roll for each point."}}
    - gap: 3mm
      row:
        - for: quality in qualities
          width: fill
          background: tint
          radius: 2mm
          padding: 2.2mm
          gap: 1.2mm
          align: center
          column:
            - gap: 1.5mm
              valign: middle
              row:
                - {icon: "{{ quality.icon }}", size: 6.5mm, color: accent}
                - {text: "{{ quality }}", font: display, bold: true, size: 12pt}
            - {track: 5, size: 5mm, color: accent, background: white, field: "{{ quality }}"}
            - {text: "{{ quality.tasks }}", style: flavor}
    - {use: heading, with: {text: Virtues, hint: "{{ virtue_points }} points, 1 to 5 in each. Add one to each d10. At 0, you cannot sail West."}}
    - columns: [auto, 33mm, auto, fill, auto]
      row_rules: 0.4pt rule
      cell_padding: 1.6mm 1.5mm
      table:
        - for: virtue in virtues
          valign: middle
          cells:
            - {icon: "{{ virtue.icon }}", size: 6mm, color: accent}
            - {text: "{{ virtue }}", font: display, bold: true, size: 10.5pt}
            - {track: 5, size: 4.6mm, color: accent}
            - {text: "{{ virtue.vow }}", style: flavor, size: 9.5pt, margin: {left: 2mm}}
            - {tick: Test passed, field: "Test of {{ virtue }} passed", size: 4mm, style: {size: 9pt}}
    - gap: 7mm
      height: fill
      row:
        - width: fill
          gap: 2mm
          column:
            - {use: heading, with: {text: Unspent Virtue, hint: From Color}}
            - {track: 12, group: 3, size: 4.6mm, color: accent, shape: diamond}
            - {text: "**1** buys a roll. **3** raise a Virtue. **4** restore a lost one.", style: {size: 9pt}}
            - {use: heading, with: {text: Gear, hint: Equipment and enchanted items}, margin: {top: 1.5mm}}
            - {write: "", height: fill}
        - width: fill
          gap: 2mm
          column:
            - {use: heading, with: {text: Penalties, hint: Take their total from every roll}}
            - gap: 3mm
              height: fill
              row:
                - {write: Temptation, width: fill 2, height: fill}
                - {write: Source, width: fill 2, height: fill}
                - {write: Amount, width: fill, height: fill}
parts:
  heading:
    params: {text: , hint: }
    box:
      gap: 0.6mm
      column:
        - valign: baseline
          spread: true
          row:
            - {text: "{{ text }}", style: heading}
            - {text: "{{ hint }}", style: flavor}
        - {rule: 0.8pt accent}
