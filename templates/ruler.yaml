# A scale that is true to size on any paper or card. "length" counts its units: in or cm.
params: {length: 6, unit: in}
let:
  step: "{{ inches(1) if unit == 'in' else mm(10) }}"
  parts: "{{ 8 if unit == 'in' else 10 }}"
box:
  direction: ltr
  width: "{{ step * length }}"
  height: "{{ mm(11) }}"
  stack:
    - line: [0% 0%, 100% 0%]
    - for: mark in range((length * parts) | int + 1)
      let:
        across: "{{ step * mark / parts }}"
        depth: "{{ mm(6 if mark % parts == 0 else 4.2 if 2 * mark % parts == 0 else 3 if 4 * mark % parts == 0 else 2) }}"
      line: [["{{ across }}", 0%], ["{{ across }}", "{{ depth }}"]]
    - for: whole in range(length | int + 1)
      text: "{{ whole }}"
      style: {font: label, size: "{{ pt(9) }}", bold: true, leading: 1}
      at: ["{{ step * whole }}", "{{ mm(8.6) }}"]
