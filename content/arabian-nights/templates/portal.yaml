# A gold-rimmed doorway as large as its place, with its content under the arch.
params: {crown: 24mm, headroom: 12mm}
box:
  stack:
    - column:
        - {space: "{{ crown }}"}
        - {height: fill, background: gold, padding: 0mm 0.9mm 0.9mm, column: [{height: fill, background: paper, column: []}]}
    - anchor: top
      width: 100%
      height: "{{ crown }}"
      stack:
        - {path: "M0 102V100C0 40 38 48 50 0C62 48 100 40 100 100V102Z", view: [100, 100], background: gold}
        - {path: "M1.62 104V100C1.62 44 37.5 52 50 9C62.5 52 98.38 44 98.38 100V104Z", view: [100, 100], background: paper}
    - padding: ["{{ headroom }}", 3.5mm, 3.5mm]
      align: center
      column: [{slot: true}]
