# Basket weave: three strands over, three under.
tile:
  width: 10mm
  height: 10mm
  stack:
    - view: [120, 120]
      background: current
      path: >-
        M2 6h56v12h-56Z M2 24h56v12h-56Z M2 42h56v12h-56Z M66 2h12v56h-12Z M84 2h12v56h-12Z M102 2h12v56h-12Z M6
        62h12v56h-12Z M24 62h12v56h-12Z M42 62h12v56h-12Z M62 66h56v12h-56Z M62 84h56v12h-56Z M62 102h56v12h-56Z
