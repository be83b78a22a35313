# A strip of hazard tape.
params: {thick: 3mm}
box:
  height: "{{ thick }}"
  background: hazard
  stack:
    - {pattern: stripes, size: 6mm, color: ink}
