# The two faces of the box. The built-in tuck-box draws its other panels.
drawn_for: poker
front:
  background: dark
  padding: 4.5mm
  stack:
    - border: 0.9pt gold
      radius: 2mm
      padding: 1mm
      stack:
        - background: cream
          radius: 1.2mm
          padding: 5mm 3mm
          align: center
          spread: true
          column:
            - {text: "{{ game.title }}", style: title, size: 21pt, color: dark, leading: 1}
            - {use: ace, with: {pip: spades, color: dark}}
            - {text: "Poker size · {{ contents }}", style: label}
back:
  background: dark
  padding: 6mm 3mm 3mm
  stack:
    - use: engraving
