box:
  gap: 0.9mm
  column:
    - {for: phase in phases, use: step, with: {number: "{{ loop.index }}", text: "**{{ phase.name }}.** {{ phase.text }}"}}
