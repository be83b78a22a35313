front: {padding: 9mm, text: "{{ component.title }}"}
