# A brick wall in running bond.
tile:
  width: 10mm
  height: 8mm
  stack:
    - {path: "M0 0H100M0 40H100M25 0V40M75 40V80", view: [100, 80], border: 0.5pt}
