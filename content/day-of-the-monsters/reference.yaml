title: Reference
subtitle: For the game master’s eyes only!
template: feature
max_pages: 1
sections:
  - {heading: The day gets worse, icon: stopwatch, wide: true, use: film-strip, with: {of: escalation}}
  - {heading: Mutation, icon: fangs, wide: true, use: film-strip, with: {of: mutation, glow: hazard}}
  - {heading: Radiation, icon: radioactive, use: timeline, with: {of: radiation}}
  - {heading: Guns, icon: revolver, table: guns, columns: [name, holds, at_once]}
  - {use: gun-notes}
  - wide: true
    note: >-
      **Nobody gets off the island, and you never say so.** Every fort falls. Every vehicle explodes. The quick shoot
      first, good ideas pay, and brilliant ones go gloriously wrong.
