title: Picture Cards
template: picture
cards:
  - name: Castle
    image: art/tower.svg
    text: le château · die Burg

  - name: Fox
    icon: fox
    color: "#c2571a"
    text: le renard · der Fuchs

  - name: Dusk   # with a picture and no other words, the picture is the whole card
    image: art/tower.svg
