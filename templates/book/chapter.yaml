# The head of a chapter. Its heading may give it a subtitle: # Combat {subtitle: When talk fails}
params: {title: , icon: , more: }
box:
  margin: 4mm 0mm 2mm
  gap: 1.4mm
  column:
    - gap: 3mm
      valign: middle
      row:
        - {icon: "{{ icon }}", size: 10mm, color: accent}
        - {text: "{{ title }}", style: title, size: "{{ '21pt' if size.width < mm(170) else '26pt' }}", color: "{{ legible('dark') }}", width: fill}
    - {text: "{{ more.subtitle | default(none) }}", style: subtitle}
    - {background: dark, height: 3mm, width: 100%, clip: true, stack: [{pattern: "{{ theme.pattern }}", color: "{{ mix('dark', ink_on('dark'), 0.35) }}"}]}
