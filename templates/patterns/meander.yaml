# A Greek key between two rails. It is a band, one tile high.
tile:
  width: 5mm
  height: 6.5mm
  stack:
    - view: [10, 13]
      background: current
      path: >-
        M0 0H10.1V1H0Z M0 12H10.1V13H0Z M0 10 0.5 10 0.5 2 9.5 2 9.5 9 4.5 9 4.5 6 6.5 6 6.5 5 3.5 5 3.5 10 10.1 10
        10.1 11 2.5 11 2.5 4 7.5 4 7.5 7 5.5 7 5.5 8 8.5 8 8.5 3 1.5 3 1.5 11 0 11Z
