# A value under a small label.
params: {label: , value: }
box:
  gap: 0.4mm
  keep_together: true
  column:
    - {text: "{{ label }}", style: label}
    - text: "{{ value }}"
