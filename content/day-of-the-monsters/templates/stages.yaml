# A strip of film where the page is broad enough for five frames, and otherwise a list.
params: {of: , glow: toxic}
box:
  if: size.width > mm(170)
  use: film-strip
  with: {of: "{{ of }}", glow: "{{ glow }}"}
  else: {use: timeline, with: {of: "{{ of }}", glow: "{{ glow }}"}}
