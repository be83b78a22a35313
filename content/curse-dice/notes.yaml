# The back of the card.
fields: {heading: text, text: rich}
rows:
  - heading: Gaining Curse Dice
    text: |
      - **For a while,** from your situation, such as working magic by day.
      - **By malice,** when a rival curses you.
      - **By choice,** to shed magical damage. These stay, and might make you a werewolf. Its powers must still be earned.
  - heading: Innocent bystanders
    text: >-
      The GM may hurt or kill minor characters who are no part of an Obstacle, at any time and with no roll. A
      Curse roll is one occasion: near a vampire, people die.
  - heading: Left unsaid
    origin: printkit
    text: >-
      The fragment gives no die size or amounts. Try d6s, 1 damage for each die that matches or beats the d10, and 1
      permanent die for each point shed.
