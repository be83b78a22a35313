# The meander border of every card.
params: {height: 4.5mm, figure: ink, ground: clay}
box:
  background: "{{ ground }}"
  column:
    - {pattern: key, size: fit, height: "{{ height }}", color: "{{ figure }}"}
