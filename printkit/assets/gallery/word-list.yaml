title: Hush
template: word-list
cards:
  - name: Lighthouse
    type: Places
    words: [Sea, Ship, Lamp, Tower, Rocks]

  - name: Octopus
    type: Animals
    icon: octopus
    color: "#1d6a8a"
    words: [Eight, Arms, Ink, Squid]

  - name: Castle
    type: Places
    image: art/tower.svg
    color: "#9c2f5b"
    words: [King, Moat, Tower]
