# A sea of clouds: the waves pattern, under a row of whole crests. An odd `depth` keeps the two in step.
params: {depth: 1, water: ink, foam: slate, wave: "{{ mm(12.7) * size.scale }}"}
box:
  width: 100%
  color: "{{ foam }}"
  column:
    - size: "{{ wave }}"
      height: "{{ wave / 2 }}"
      pattern:  # the padding keeps the next row of tiles out of sight
        width: 12mm
        height: 12mm
        padding: 3mm 0mm
        stack:
          - view: [120, 60]
            background: "{{ water }}"
            path: M-1 30A60 60 0 0 1 7.8 30.5A60 60 0 0 1 112.2 30.5A60 60 0 0 1 121 30V62H-1Z
          - view: [120, 60]
            border: 0.6pt
            path: M7.8 30.5A60 60 0 0 1 112.2 30.5 M0 30A60 60 0 0 1 52 60 M68 60A60 60 0 0 1 120 30
          - view: [120, 60]
            border: 0.4pt
            path: >-
              M20 33.4A48 48 0 0 1 100 33.4 M31 38.6A36 36 0 0 1 89 38.6 M40.6 45.8A24 24 0 0 1 79.4 45.8
              M49 55.3A12 12 0 0 1 71 55.3 M0 42A48 48 0 0 1 37.5 60 M0 54A36 36 0 0 1 19.9 60
              M82.5 60A48 48 0 0 1 120 42 M100.1 60A36 36 0 0 1 120 54
    - {pattern: waves, size: "{{ wave }}", height: "{{ wave / 2 * depth }}", background: "{{ water }}"}
