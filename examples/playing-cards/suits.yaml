fields: {name: text, pip: icon, color: color, robe: color, tunic: color}
rows:
  - {name: Spades, pip: spades, color: ink, robe: dark, tunic: accent}
  - {name: Hearts, pip: hearts, color: accent, robe: accent, tunic: dark}
  - {name: Clubs, pip: clubs, color: ink, robe: "#1d5c48", tunic: accent}
  - {name: Diamonds, pip: diamonds, color: accent, robe: "#cf5a22", tunic: dark}
