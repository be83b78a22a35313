# The space for pictures in Markdown that cannot be had, with the caption or the file's name of each.
params: {labels: }
box:
  border: 0.5pt rule dashed
  radius: 1.2mm
  padding: 4mm 1.5mm
  margin: 1.2mm 0mm
  column:
    - {text: "{{ labels }}", style: flavor, color: muted, align: center, balance: true}
