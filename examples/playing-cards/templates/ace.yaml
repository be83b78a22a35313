# One large pip in a wreath.
params: {pip: , color: }
box:
  width: 44mm
  height: 44mm
  stack:
    - {use: rosette, with: {loops: 24, slim: 72%, line: 0.4pt gold}}
    - {shape: circle, size: 31.6mm, background: cream, border: 0.9pt gold}
    - {icon: "{{ pip }}", color: "{{ color }}", size: 21mm}
