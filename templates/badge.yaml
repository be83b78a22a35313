# A number or an icon on a disc.
params: {text: , icon: , color: accent}
box:
  shape: circle
  size: 9mm
  background: "{{ color }}"
  color: "{{ ink_on(color) }}"
  stack:
    - {icon: "{{ icon }}", size: 68%, color: "{{ ink_on(color) }}"}
    - text: "{{ text }}"
      style: {font: label, size: 13pt, bold: true, align: center, leading: 1, wrap: false}
      valign: middle
      margin: 0.6mm
      shrink_to: 6pt
