title: Town Crier
template: event
cards:
  - name: Kraken Sighted!
    type: Harbour news
    icon: giant-squid
    flavor: The fleet stays home, and fish is dear.
    text: No ship may sail this round. Each player pays **1** <coin>.

  - name: The Duke Returns
    type: Court news
    image: art/tower.svg
    color: "#2f3f6b"
    flavor: There are lights in the old keep.
    text: Whoever has the most <crown> draws two cards.

  - name: A Quiet Week
    type: Town news
    color: "#41602f"
    flavor: Nothing happens. People talk of little else.
    text: Everyone gains **2** <coin>.
    copies: 3
