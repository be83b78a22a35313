title: Reference
subtitle: On your turn, narrate a stunt or push the ship
max_pages: 1
with: {columns: 2}
theme:
  styles:
    body: {size: 10.5pt, leading: 1.32}
    table: {size: 10pt}
sections:
  - heading: Challenge!
    icon: rolling-dices
    use: challenge
  - heading: Dawnwine
    icon: grapes
    use: dawnwine
  - heading: Cute and Decent
    icon: heart
    text: >-
      No daring, no challenges and no real harm, but you can be captured. To turn badass again, see out the scene, get
      back to your side and hold a scene-long ceremony.
  - heading: The iceship
    icon: melting-ice-cube
    use: sailing
  - heading: Rebuttals
    icon: tv
    text: If one side is about to win for good, the other narrates a small twist that saves the series.
  - heading: Talk the talk
    icon: pirate-flag
    table: lingo
    columns: [name, when]
