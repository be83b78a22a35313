# The meander border of every card.
params: {height: 4mm, figure: ink, ground: clay}
box:
  background: "{{ ground }}"
  column:
    - {pattern: meander, size: fit, height: "{{ height }}", color: "{{ figure }}"}
