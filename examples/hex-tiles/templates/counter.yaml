# A crew's token: its colour on the front, and pale on the back.
params: {front_icon: , front_text: , back_icon: , back_text: }
front:
  use: face
  with: {icon: "{{ front_icon }}", text: "{{ front_text }}", ground: "{{ token.crew.color }}", pen: paper}
back:
  use: face
  background: "{{ token.crew.color }}"
  with: {icon: "{{ back_icon }}", text: "{{ back_text }}", ground: paper, pen: "{{ token.crew.color }}"}
parts:
  face:
    params: {icon: , text: , ground: , pen: }
    box:
      background: "{{ ground }}"
      color: "{{ pen }}"
      stack:
        - {shape: circle, size: 22mm, background: "{{ ground }}", border: 0.7pt gold}
        - {icon: "{{ icon }}", size: 11.5mm, at: 50% 41%}
        - {text: "{{ text }}", style: label, size: 7.5pt, color: "{{ pen }}", at: 50% 73%}
