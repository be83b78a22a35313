# The rows of a data file, as numbered steps.
params: {of: turn}
box:
  gap: 1.4mm
  column:
    - for: step in components[of]
      gap: 2.2mm
      keep_together: true
      row:
        - {text: "{{ loop.index }}", style: figure, size: 9pt, width: 4.6mm, height: 4.6mm, shape: circle, background: amber, valign: middle}
        - {text: "**{{ step.name }}.** {{ step.text }}", width: fill}
