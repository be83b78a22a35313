# A gold-rimmed doorway as large as its place, with its content under the arch.
params: {headroom: 12mm}
box:
  stack:
    - {path: "M1 99.4V30C1 12.5 38 15 50 1.5C62 15 99 12.5 99 30V99.4Z", view: [100, 100], background: paper, border: 0.9mm gold}
    - padding: ["{{ headroom }}", 3.5mm, 4.5mm]
      align: center
      column: [{slot: true}]
