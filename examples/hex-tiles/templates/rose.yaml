# A compass rose.
params: {light: paper, shade: gold, ground: dark}
box:
  stack:
    - {shape: circle, width: 78%, height: 78%, background: "{{ ground }}", border: "1pt {{ shade }}"}
    - {shape: circle, width: 68%, height: 68%, border: "0.5pt {{ shade }} dotted"}
    - for: turn in [45, 135, 225, 315, 0, 90, 180, 270]
      let: {tip: "{{ 18 if turn % 90 else 0 }}"}
      rotate: "{{ turn }}"
      stack:
        - {path: "M50 50 L43 43 L50 {{ tip }} Z", view: [100, 100], background: "{{ light }}"}
        - {path: "M50 50 L57 43 L50 {{ tip }} Z", view: [100, 100], background: "{{ shade }}"}
