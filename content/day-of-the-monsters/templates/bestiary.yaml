box:
  gap: 3.6mm
  column:
    - for: enemy in enemies
      keep_together: true
      gap: 0.8mm
      column:
        - gap: 2.5mm
          valign: middle
          row:
            - {size: 9mm, shape: circle, background: hazard, padding: 1.4mm, stack: [{icon: "{{ enemy.icon }}", color: ink}]}
            - width: fill
              column:
                - {text: "{{ enemy.name }}", style: subheading}
                - {text: "{{ enemy.what }}", italic: true}
        - style: {size: 9.5pt, leading: 1.25}
          gap: 0.6mm
          column:
            - text: "**Strengths.** {{ enemy.strengths | join('; ') | lower | capitalize }}."
            - text: "**Weaknesses.** {{ enemy.weaknesses | join('; ') | lower | capitalize }}."
            - text: "**Numbers.** {{ enemy.numbers }}"
            - text: "**Weapons.** {{ enemy.weapons }}"
            - text: "{{ enemy.text }}"
