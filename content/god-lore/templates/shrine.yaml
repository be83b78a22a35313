# A marble temple against a coloured sky, with a symbol between its columns.
params: {icon: emblem, sky: dark, pattern: leaves}
box:
  background: "{{ sky }}"
  stack:
    - {pattern: "{{ pattern }}", color: "{{ mix(sky, 'white', 0.22) }}", width: fill, height: fill}
    - {use: temple, with: {icon: "{{ icon }}", color: "{{ sky }}"}, anchor: bottom}
