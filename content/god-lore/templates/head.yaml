# A table's first row.
params: {labels: }
box:
  header: true
  background: dark
  cells:
    - {for: label in labels, text: "{{ label }}", style: label, color: paper, tracking: 3%, wrap: false}
