# Asanoha: the Japanese hemp leaf, six-pointed stars on a lattice of triangles.
tile:
  width: 17.32mm
  height: 10mm
  stack:
    - {path: "M0 0V100M86.6 0V100M0 0 173.2 100M0 100 173.2 0", view: [173.2, 100], border: 0.45pt}
    - view: [173.2, 100]
      border: 0.3pt
      path: >-
        M28.9 50 0 0 M28.9 50 0 100 M28.9 50 86.6 50 M144.3 50 173.2 0 M144.3 50 173.2 100 M144.3 50 86.6 50 M57.7 0 0
        0 M57.7 0 86.6 50 M115.5 0 173.2 0 M115.5 0 86.6 50 M57.7 100 86.6 50 M115.5 100 86.6 50
