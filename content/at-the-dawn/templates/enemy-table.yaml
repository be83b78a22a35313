box:
  keep_together: true
  style: table
  rules: 0.4pt rule
  stripe: tint
  columns: [auto, fill, auto, auto]
  table:
    - header: true
      background: dark
      cells:
        - for: heading in ['Enemy', 'Temptations', 'Dice', 'Threshold']
          text: "{{ heading }}"
          style: label
          tracking: 5%
          color: white
    - for: enemy in enemies
      cells:
        - {text: "{{ enemy }}", bold: true}
        - text: "{% for name, rating in enemy.temptations | items %}{{ name }}\u00a0{{ rating }}{{ ', ' if not loop.last }}{% endfor %}"
        - {text: "{{ enemy.dice }}", align: center}
        - {text: "{{ enemy.threshold }}", align: center}
