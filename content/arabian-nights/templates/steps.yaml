# The numbered steps of the turn, or of Dawn.
params: {of: turn}
box:
  keep_together: true
  gap: "{{ '1.8mm' if component.booklet else '0.9mm' }}"
  column:
    - for: step in components[of]
      gap: 2mm
      keep_together: true
      valign: top
      row:
        - {use: star, with: {across: 6mm}, content: {text: "{{ loop.index }}", bold: true, size: 9pt, leading: 1}}
        - {text: "**{{ step.name }}.** {{ step.text }}", width: fill}
