# Squared paper.
tile:
  width: 5mm
  height: 5mm
  stack:
    - {path: "M0 0H10M0 0V10", view: [10, 10], border: 0.35pt}
