box:
  use: lookup
  with: {rows: "{{ damage }}", keys: [gap, name, effect], labels: [Gap, Damage, The loser suffers], widths: [auto, auto, fill]}
