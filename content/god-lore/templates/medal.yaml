# An Influence's symbol on its colour.
params: {influence: null, across: 10}
box:
  shape: circle
  size: "{{ mm(across) }}"
  background: "{{ influence.color }}"
  border: 0.8pt bronze
  stack:
    - {icon: "{{ influence.icon }}", size: "{{ mm(across * 0.66) }}", color: "{{ ink_on(influence.color) }}", anchor: center}
