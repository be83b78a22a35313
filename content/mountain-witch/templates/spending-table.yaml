box:
  use: lookup
  with: {rows: "{{ spending }}", keys: [name, cost, effect], labels: [Use, Cost, Effect], widths: [auto, auto, fill]}
