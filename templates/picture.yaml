# A card that is one finished picture.
params: {bleed: }
front:
  stack:
    - {image: "{{ card.image }}", bleed: "{{ bleed }}"}
