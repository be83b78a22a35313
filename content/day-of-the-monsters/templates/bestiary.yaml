box:
  gap: 2.4mm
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
        - text: "**Strengths.** {{ enemy.strengths | join('; ') | lower | capitalize }}. **Weaknesses.** {{ enemy.weaknesses | join('; ') | lower | capitalize }}. **Numbers.** {{ enemy.numbers }} **Weapons.** {{ enemy.weapons }} {{ enemy.text }}"
