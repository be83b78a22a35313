box:
  gap: 1mm
  keep_together: true
  column:
    - for: step in duel
      gap: 2mm
      row:
        - {text: "{{ loop.index }}", bold: true, color: accent, width: 2.5mm}
        - {text: "{{ step.text }}", width: fill}
