box:
  use: lookup
  with: {rows: "{{ degrees }}", keys: [gap, name, result], labels: [Gap, Degree, Result], widths: [auto, auto, fill]}
