# A band of night at the head of a card, with an emblem in a leaf.
params: {icon: , ground: dark, edge: gold, color: accent, tall: 30}
box:
  background: "{{ ground }}"
  height: "{{ tall + 7 }}mm"
  stack:
    - {pattern: starlight, color: silver, opacity: 70%, width: fill, height: fill}
    - {use: mandorla, with: {edge: "{{ edge }}"}, width: "{{ tall * 0.78 }}mm", height: "{{ tall }}mm", anchor: bottom, offset: 0mm 2.5mm}
    - {icon: "{{ icon }}", color: "{{ color }}", size: "{{ tall * 0.5 }}mm", anchor: bottom, offset: "0mm {{ 2.5 + tall * 0.25 }}mm"}
    - {slot: true}
