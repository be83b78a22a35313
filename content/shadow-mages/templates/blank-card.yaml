# The frame of every card that players write on. A diamond holds a Value, and a circle a level.
params: {kind: "", icon: emblem, color: accent, measure: "", amount: "", prompt: ""}
let:
  on_band: "{{ ink_on(color) }}"
  is_dark: "{{ on_band == 'white' }}"
box:
  background: paper
  column:
    - height: 15mm
      background: "{{ color }}"
      color: "{{ on_band }}"
      stack:
        - {pattern: crescents, size: 10mm, color: "{{ mix(color, 'white', 0.07 if is_dark else 0.18) }}"}
        - padding: 3.4mm 4mm 1.6mm 4.5mm
          gap: 1.8mm
          valign: middle
          height: fill
          row:
            - {icon: "{{ icon }}", size: 8.5mm, color: "{{ 'amber' if is_dark else 'ink' }}"}
            - {text: "{{ kind }}", font: display, size: 16pt, leading: 1, width: fill, wrap: false, shrink_to: 11pt}
            - if: measure
              gap: 0.8mm
              valign: middle
              row:
                - {text: "{{ measure }}", style: label, size: 6.5pt, color: "{{ on_band }}"}
                - text: "{{ amount }}"
                  style: figure
                  width: "{{ '10mm' if measure == 'Value' else '8.6mm' }}"
                  height: "{{ '10mm' if measure == 'Value' else '8.6mm' }}"
                  shape: "{{ 'diamond' if measure == 'Value' else 'circle' }}"
                  background: "{{ 'amber' if is_dark else 'charcoal' }}"
                  color: "{{ 'ink' if is_dark else 'white' }}"
                  valign: middle
    - if: prompt
      text: "{{ prompt }}"
      style: prompt
      background: glow
      align: center
      padding: 1.2mm 4mm
    - height: fill
      padding: 2.2mm 4.5mm 4.5mm
      gap: 1.6mm
      shrink_to: 8pt
      column:
        - slot: true
