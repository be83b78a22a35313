body:
  height: fill
  gap: 4mm
  column:
    - use: masthead
    - gap: 5mm
      row:
        - {write: Immortal, width: fill 3}
        - {write: Player, width: fill 2}
    - gap: 3mm
      row: [{for: influence in influences, use: altar, with: {influence: "{{ influence }}"}, width: fill}]
    - text: >-
        Share {{ starting_points }} points, 1 to {{ starting_limit }} in each. Keep a counter for each point in its
        Stash: together they are your Current Life Force.
      style: subtitle
      size: 9pt
      align: center
      margin: 0mm
    - height: fill
      gap: 7mm
      row:
        - width: fill
          gap: 3mm
          column:
            - {use: divider, with: {text: Life Force and Ambrosia}}
            - gap: 3mm
              row:
                - {use: tally, with: {label: Static Life Force, hint: All your Influences}, width: fill}
                - {use: tally, with: {label: Ambrosia, hint: "{{ starting_ambrosia }} vials at birth"}, width: fill}
            - gap: 2mm
              valign: bottom
              row:
                - {text: "Now in Turn", size: 9pt}
                - {write: "", width: fill, spacing: 7mm}
                - {text: "May drink again in Turn", size: 9pt}
                - {write: "", width: fill, spacing: 7mm}
            - {use: divider, with: {text: Action Ratings}}
            - for: action in actions | where(kind='Normal')
              gap: 2mm
              valign: middle
              row:
                - {icon: "{{ action.icon }}", size: 5mm, color: accent}
                - {text: "{{ action.name }}", style: subheading, width: fill}
                - {track: "{{ rating_limit }}", numbered: true, size: 5.5mm, color: accent}
            - {use: divider, with: {text: Status and Patronages}}
            - height: fill
              spread: true
              column:
                - for: status in statuses
                  gap: 1.5mm
                  valign: bottom
                  row:
                    - {tick: "", color: accent}
                    - {text: "{{ status.least ~ '+' if status.least }}", size: 9pt, color: muted, width: 6mm, if: status.least, else: {space: 6mm}}
                    - {text: "**{{ status.name }}** of", width: 20mm}
                    - {write: "", width: fill, spacing: 7mm, field: "{{ status.name }} of"}
            - {tick: On Probation, size: 3.6mm, color: accent}
        - width: fill
          gap: 3mm
          column:
            - for: section in sections
              height: fill
              column:
                - valign: baseline
                  row:
                    - {text: "{{ section.heading }}", style: label, width: fill}
                    - {text: "{{ section.text }}", style: subtitle, size: 9pt}
                - {write: "", height: fill, spacing: 7mm, field: "{{ section.heading }}"}
parts:
  altar:
    params: {influence: }
    box:
      border: 0.8pt accent
      radius: 1.5mm
      clip: true
      column:
        - background: "{{ influence.color }}"
          color: "{{ ink_on(influence.color) }}"
          padding: 2mm 2.5mm
          gap: 2mm
          valign: middle
          row:
            - {icon: "{{ influence.icon }}", size: 8mm}
            - {text: "{{ influence.name }}", font: display, bold: true, size: 14pt, shrink_to: 9pt, width: fill}
        - padding: 2.5mm
          gap: 2mm
          valign: middle
          row:
            - {shape: circle, size: 13mm, border: 0.8pt accent, field: "{{ influence.name }} points"}
            - {gap: 1mm, column: [{text: Points, style: label}, {tick: Primary, size: 3.4mm, field: "{{ influence.name }} is Primary"}]}
        - rule: 0.5pt bronze
        - height: 36mm
          field: "{{ influence.name }} in the Stash"
          stack:
            - {pattern: marble}
            - {text: Stash, style: label, anchor: bottom, offset: 0mm 2mm}
  tally:
    params: {label: , hint: }
    box:
      border: 0.8pt accent
      radius: 1.5mm
      height: 23mm
      field: "{{ label }}"
      padding: 1.5mm 2mm
      align: center
      spread: true
      column:
        - {text: "{{ label }}", style: label}
        - {text: "{{ hint }}", style: subtitle, size: 9pt}
