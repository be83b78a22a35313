# One of the cast. A penguin wears its Idiom on its belly.
params: {member: }
box:
  stack:
    - {image: "{{ member.image }}", fit: contain, size: fill}
    - if: member.sweet == 'Cute'
      shape: circle
      size: 23%
      at: 50% 76%
      background: ink
      stack: [{icon: "{{ member.icon }}", size: 74%, color: sun}]
