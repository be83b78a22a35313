title: Words to Learn
template: flash-card
cards:
  - name: la mariposa
    text: butterfly
    example: La mariposa duerme en la flor.
    type: Noun

  - name: やま
    reading: yama
    text: mountain
    color: "#a33a2a"

  - name: Why is the sky blue?
    text: Air scatters blue light more than red.
    color: "#2b7a3d"
