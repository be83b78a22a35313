tuck_box: {thickness: 0.5mm, icon: crown, text: Wares in **sleeves**.}
back: {text: Wares, icon: hourglass, color: "#27476e", pattern: zigzags}
cards:
  - &potion
    name: Healing Draught
    type: Potion
    cost: 2
    text: Regain **3** <heart>, or pay 1 <mana> for *two* <jumps>.
    flavor: “Never again.”
    icon: potion
    copies: 2
  - <<: *potion
    name: Żółta łódź
    text: |
      Жёлтая лодка, Κίτρινη βάρκα: ★ × 2

      - Sail.
      - Sink.

      1. First
      2. Second
    color: cmyk(80, 20, 0, 10)
    weight: "+1"
    copies: 1
    back: Last round
  - {name: Harbour, image: art/dusk.jpg, text: مرحبا بالعالم, back: art/dusk.jpg}
  - {name: Lamp, image: art/lamp.svg, cost: 010, back: none}
