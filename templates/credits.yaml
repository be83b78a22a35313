# Who made the game and its icons.
let:
  source: "{{ ' (' ~ game.credits.source ~ ')' if game.credits.source }}"
  artists: "{{ icon_artists | join(', ', last=' and ') }}"
box:
  keep_together: true
  gap: 1.2mm
  style: [small, {size: 9pt}]
  column:
    - rule: 0.5pt rule
    - {text: Credits, style: label, margin: 0.8mm 0mm 0mm}
    - {if: game.credits.designer, text: "**{{ game.title }}** is by {{ game.credits.designer }}{{ source }}.", else: "{{ game.credits.source }}"}
    - text: "{{ game.credits.notes }}"
    - if: icon_artists
      text: "Icons by {{ artists }}, from game-icons.net, under CC BY 3.0."
