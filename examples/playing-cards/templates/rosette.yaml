# A ring of loops, like those engraved on a banknote. It looks the same upside down.
params: {loops: 18, slim: 36%, line: 0.35pt cream}
box:
  stack:
    - for: step in range(loops | int)
      shape: circle
      width: "{{ slim }}"
      height: 100%
      rotate: "{{ step * 180 / (loops | int) }}"
      border: "{{ line }}"
