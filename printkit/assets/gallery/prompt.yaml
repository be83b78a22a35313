title: Table Talk
template: prompt
cards:
  - text: Which of us would last longest on a desert island, and why?
    type: Vote

  - text: Sell your left shoe to the next player.
    type: Dare
    icon: walking-boot
    color: "#0f7b7b"

  - text: You inherit this. What is the first house rule?
    type: Imagine
    image: art/tower.svg
    color: "#5b3a86"
