title: Omens
template: full-art
cards:
  - name: The Far Shore
    type: Place
    image: art/tower.svg
    text: What you seek is nearer than it looks.

  - name: The Stag
    type: Guide
    icon: stag-head
    color: "#1f5a4a"
    text: Follow, and do not ask where.

  - name: The Long Night
    type: Season
    flavor: Rest is also a way forward.
