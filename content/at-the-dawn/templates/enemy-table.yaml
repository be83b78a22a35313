# The Enemy's servants side by side, with their numbers.
box:
  keep_together: true
  background: iron
  radius: 1.5mm
  padding: 4mm 2mm
  gap: 1mm
  row:
    - for: enemy in enemies
      width: fill
      align: center
      color: white
      style: {size: 9.5pt, leading: 1.2}
      column:
        - width: 19mm
          height: 25mm
          stack:
            - {use: mandorla, with: {edge: silver}}
            - {icon: "{{ enemy.icon }}", size: 12.5mm, color: ember}
        - {text: "{{ enemy }}", font: display, bold: true, size: 10.5pt, margin: 1.5mm 0mm 0.5mm, shrink_to: 9pt}
        - {text: "{{ enemy.dice }} dice, threshold\u00a0{{ enemy.threshold }}", bold: true, color: gold}
        - text: "{% for name, rating in enemy.temptations | items %}{{ name }}\u00a0{{ rating }}{{ ', ' if not loop.last }}{% endfor %}"
