# The stages in a data file, one under another.
params: {of: escalation, glow: toxic}
box:
  gap: 1.6mm
  column:
    - for: stage in components[of]
      gap: 2.5mm
      keep_together: true
      valign: top
      row:
        - {size: 9mm, shape: circle, background: "{{ glow }}", padding: 1.4mm, stack: [{icon: "{{ stage.icon }}", color: ink}]}
        - width: fill
          column:
            - {text: "{{ stage.when }}", style: label}
            - {text: "**{{ stage.name }}.** {{ stage.text }}", leading: 1.2}
