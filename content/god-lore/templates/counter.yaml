drawn_for: 18mm
let:
  ink: "{{ ink_on(token.color) }}"
front:
  background: "{{ token.color }}"
  stack:
    - if: token.value == 1
      stack:
        - {shape: circle, size: 14.5mm, border: "0.5pt {{ ink }}", anchor: center}
        - {icon: "{{ token.icon }}", size: 9.5mm, color: "{{ ink }}", anchor: center}
      width: fill
      height: fill
      else:
        size: 14.5mm
        anchor: center
        background: paper
        border: 1.2pt bronze
        align: center
        valign: middle
        column:
          - {icon: "{{ token.icon }}", size: 5.5mm, color: "{{ legible(token.color) }}"}
          - {text: "{{ token.value }}", style: figure, size: 16pt}
