# A card's other fields: short ones side by side after their labels, and long ones as paragraphs.
params: {stats: , color: accent}
box:
  if: stats
  wrap: true
  gap: 0.5mm 3mm
  row:
    - for: stat in stats
      if: stat.value | string | length <= 40
      valign: baseline
      gap: 1mm
      row:
        - {text: "{{ stat.label }}", style: label, size: 6.5pt, tracking: 5%, color: "{{ color }}"}
        - {text: "{{ stat.value }}", bold: true, leading: 1.1}
      else:
        width: 100%
        column:
          - {text: "{{ stat.label }}", style: label, size: 6.5pt, tracking: 5%, color: "{{ color }}"}
          - if: stat.value is sequence and (stat.value | map('string') | map('length') | max) > 40
            gap: 0.8mm
            column: [{for: item in stat.value, text: "{{ item }}"}]
            else: {text: "{{ stat.value }}"}
