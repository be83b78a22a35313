# A tile's points, over the name of its terrain.
params: {label: , points: }
box:
  stack:
    - at: 50% 77.5%
      background: ink
      radius: 2mm
      padding: 0.7mm 2.2mm
      column:
        - {text: "{{ label }}", style: label, size: "{{ pt(6) }}", color: paper}
    - at: 50% 64%
      size: 11.5mm
      shape: circle
      background: paper
      border: 1pt ink
      align: center
      valign: middle
      column:
        - {text: "{{ points }}", font: Kaisei Decol, bold: true, size: 18pt, leading: 1}
