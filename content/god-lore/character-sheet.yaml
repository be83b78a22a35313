title: Character Sheet
template: character-sheet
copies: players
max_pages: 1
sections:
  - {heading: Purpose, text: "Why are you here?"}
  - {heading: Strengths and flaws, text: Playing both earns Ambrosia.}
  - {heading: Form, text: "What do mortals see?"}
  - {heading: Creations and Possessions, text: Ring your one sentient host.}
