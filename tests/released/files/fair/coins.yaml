size: 22mm
shape: hexagon
back: {icon: coin}
tokens:
  - {name: Penny, text: "1", color: sienna, copies: players}
  - {name: Crown, icon: crown}
