box:
  use: lookup
  with: {rows: "{{ recovery }}", keys: [roll, result], labels: [Roll, Result], widths: [auto, fill]}
