box:
  gap: 2.4mm
  column:
    - for: subject in conditions | map(attribute='marks') | unique
      gap: 1mm
      keep_together: true
      column:
        - {text: "{{ subject }}s", style: label}
        - for: condition in conditions | where(marks=subject)
          gap: 2.2mm
          row:
            - {icon: "{{ condition.icon }}", size: 4.6mm, color: accent}
            - {text: "**{{ condition.name }}.** {{ condition.effect }}", width: fill}
