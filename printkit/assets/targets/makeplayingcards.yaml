# The sizes, and the bleed and safe zone of 36 pixels each, come from third parties, not from the vendor's own page.
description: MakePlayingCards; a PNG for each face, with a list of quantities
layout: pictures
makes: [cards]
dpi: 300
bleed: 0.12in
safe_zone: 0.12in
needs_backs: true
upright: true
products:
  - {name: Poker, kind: cards, size: poker}
  - {name: Bridge, kind: cards, size: bridge}
  - {name: Tarot, kind: cards, size: tarot}
  - {name: Mini, kind: cards, size: mini}
  - {name: Square, kind: cards, size: square}
  - {name: Standard 63×88 mm, kind: cards, size: euro-poker, canvas: 2.72x3.7in}
  - {name: Mini European, kind: cards, size: euro-mini, canvas: 1.97x2.88in}
  - {name: US Mini, kind: cards, size: 41x63mm, canvas: 1.85x2.72in}
  - {name: US Game, kind: cards, size: 56x87mm, canvas: 2.44x3.67in}
  - {name: Skat, kind: cards, size: 59x91mm, canvas: 2.56x3.82in}
  - {name: Micro, kind: cards, size: 1.25x1.75in}
  - {name: Domino, kind: cards, size: 1.75x3.5in}
  - {name: Business, kind: cards, size: 2x3.5in}
  - {name: Small Square, kind: cards, size: 2in}
  - {name: Square 2.5 in, kind: cards, size: 2.5in}
  - {name: Jumbo, kind: cards, size: 3.5x5in}
  - {name: Big, kind: cards, size: 3.5x5.75in}
  - {name: Photo, kind: cards, size: index-4x6}
  - {name: Giant, kind: cards, size: 5x7in}
  - {name: Circle, kind: cards, size: 3.5in, shape: circle}
