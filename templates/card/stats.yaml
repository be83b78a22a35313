# A card's other fields: short ones side by side after their labels, and long ones as paragraphs.
params: {stats: , color: accent, short: 40}   # short: the most characters of a value that stands beside others
box:
  if: stats
  gap: 0.8mm
  let:
    passages: "{{ stats | selectattr('is_prose', 'defined') | selectattr('is_prose') }}"
    facts: "{{ stats | reject('in', passages) if passages else stats }}"
  column:
    - if: facts and (facts | map(attribute='value') | map('string') | map('length') | min) <= short
      wrap: true
      gap: 0.5mm 3mm
      row:
        - for: stat in facts if stat.value | string | length <= short
          valign: baseline
          gap: 1mm
          row:
            - use: name
            - {text: "{{ stat.value }}", bold: true, leading: 1.1}
    - for: stat in facts if stat.value | string | length > short
      if: stat.value is sequence and (stat.value | map('string') | map('length') | max) > 40
      gap: 0.8mm
      align: start
      column:
        - {use: name, keep_with_next: true}
        - {for: item in stat.value, text: "{{ item }}"}
      else:
        text: "{{ stat.value }}"
        align: start
        around: {use: name, margin: 0.75mm 1mm 0mm 0mm, leading: 0.8}
    - for: stat in passages
      gap: 0.8mm
      align: start
      column:
        - {use: name, keep_with_next: true}
        - {for: item in stat.value, text: "{{ item }}"}
parts:
  name:
    box: {text: "{{ stat.caption }}", style: label, size: 6.5pt, tracking: 5%, color: "{{ color }}"}
