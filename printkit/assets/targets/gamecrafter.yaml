# The products come from third parties, not from the vendor's own page.
description: The Game Crafter; a PNG for each face or page, with a list of quantities
layout: pictures
dpi: 300
bleed: 0.125in
needs_backs: true
upright: true
bulk_upload: true
products:
  - {name: Poker Deck, kind: cards, size: poker}
  - {name: Bridge Deck, kind: cards, size: bridge}
  - {name: Tarot Deck, kind: cards, size: tarot}
  - {name: Mini Deck, kind: cards, size: mini}
  - {name: Jumbo Deck, kind: cards, size: jumbo}
  - {name: Square Deck, kind: cards, size: square}
  - {name: Euro Poker Deck, kind: cards, size: euro-poker, canvas: 2.75x3.75in}
  - {name: US Game Deck, kind: cards, size: 56x87mm, canvas: 2.5x3.75in}
  - {name: Mint Tin Deck, kind: cards, size: 52x87mm, canvas: 2.5x3.75in}
  - {name: Euro Square Deck, kind: cards, size: 70mm, canvas: 3in}
  - {name: Small Square Deck, kind: cards, size: 2.5in}
  - {name: Micro Deck, kind: cards, size: 1.25x1.75in}
  - {name: Domino Deck, kind: cards, size: 1.75x3.5in}
  - {name: Business Deck, kind: cards, size: 2x3.5in}
  - {name: Circle Deck, kind: cards, size: 3.5in, shape: circle}
  - {name: Hex Deck, kind: cards, size: 3.75x3.25in, shape: hexagon, canvas: 4x3.5in}
  - {name: Small Circle Chit, kind: tokens, size: 0.5in, shape: circle}
  - {name: Medium Circle Chit, kind: tokens, size: 0.75in, shape: circle}
  - {name: Large Circle Chit, kind: tokens, size: 1in, shape: circle}
  - {name: Mini Circle Tile, kind: tokens, size: 1.25in, shape: circle}
  - {name: Small Square Chit, kind: tokens, size: 0.5in}
  - {name: Medium Square Chit, kind: tokens, size: 0.75in}
  - {name: Large Square Chit, kind: tokens, size: 1in}
  - {name: Mini Square Tile, kind: tokens, size: 1.25in}
  - {name: Small Square Tile, kind: tokens, size: 2in}
  - {name: Medium Square Tile, kind: tokens, size: 2.5in}
  - {name: Large Square Tile, kind: tokens, size: 3.5in}
  - {name: Domino Chit, kind: tokens, size: 1x2in}
  - {name: Strip Chit, kind: tokens, size: 1x3in}
  - {name: Domino Tile, kind: tokens, size: 2x4in}
  - {name: Hex Shard, kind: tokens, size: 0.75x0.66in, shape: hexagon, canvas: 1in}
  - {name: Mini Hex Tile, kind: tokens, size: 1.25x1.08in, shape: hexagon, canvas: 1.5in}
  - {name: Small Hex Tile, kind: tokens, size: 2x1.75in, shape: hexagon}
  - {name: Medium Hex Tile, kind: tokens, size: 2.5x2.2in, shape: hexagon, canvas: 2.75x2.5in}
  - {name: Large Hex Tile, kind: tokens, size: 3.75x3.25in, shape: hexagon}
  # The first sheet and the first booklet are the size of any that has none of its own.
  - {name: Document, kind: sheet, size: 8.5x11in, canvas: 8.5x11in}
  - {name: Placard Mat, kind: sheet, size: 4x3in}
  - {name: Invader Mat, kind: sheet, size: 4x3.5in}
  - {name: US Game Mat, kind: sheet, size: 3.25x4.5in}
  - {name: Postcard Mat, kind: sheet, size: 6x4in}
  - {name: Small Square Board or Mat, kind: sheet, size: 4in}
  - {name: Quarter Board or Mat, kind: sheet, size: 5in}
  - {name: Sliver Board or Mat, kind: sheet, size: 2x8in}
  - {name: Strip Board or Mat, kind: sheet, size: 2x10in}
  - {name: Domino Board or Mat, kind: sheet, size: 4x8in}
  - {name: Skinny Board or Mat, kind: sheet, size: 4x10in}
  - {name: Half Board or Mat, kind: sheet, size: 5x10in}
  - {name: Square Board or Mat, kind: sheet, size: 8in}
  - {name: Large Square Board or Mat, kind: sheet, size: 10in}
  - {name: Small Bi-Fold Mat, kind: sheet, size: 5.5x7in}
  - {name: Small Quad-Fold Mat, kind: sheet, size: 7x11in}
  - {name: Big Mat, kind: sheet, size: 10x16in}
  - {name: Quad-Fold Mat, kind: sheet, size: 11x17in}
  - {name: Medium Game Mat, kind: sheet, size: 24x14in}
  - {name: Accordion Board, kind: sheet, size: 8x16in}
  - {name: Bi-Fold Board, kind: sheet, size: 9x18in}
  - {name: Medium Six-Fold Board, kind: sheet, size: 16in}
  - {name: Quad-Fold Board, kind: sheet, size: 18in}
  - {name: Large Quad-Fold Board, kind: sheet, size: 20in}
  - {name: Six-Fold Board, kind: sheet, size: 27x18in}
  - {name: Small Score Pad, kind: sheet, size: 3.5x5.5in}
  - {name: Medium Score Pad, kind: sheet, size: 4.5x8in}
  - {name: Large Score Pad, kind: sheet, size: 8x10in}
  - {name: Jumbo Booklet, kind: booklet, size: 8x10in, most_pages: 40}
  - {name: Large Booklet, kind: booklet, size: 5x8in, most_pages: 40}
  - {name: Tall Booklet, kind: booklet, size: 4.5x8in, most_pages: 40}
  - {name: Medium Booklet, kind: booklet, size: 3.5x5in, most_pages: 40}
  - {name: Tarot Booklet, kind: booklet, size: tarot, most_pages: 40}
  - {name: Small Booklet, kind: booklet, size: poker, most_pages: 40}
  - {name: Poker Tuck Box 36, kind: box, size: 182x254pt, depth: 39.6pt, canvas: 7x6in, left: 48.6pt, top: 84.3pt}
  - {name: Poker Tuck Box 54, kind: box, size: 182x254pt, depth: 58.3pt, canvas: 7.75x6.5in, left: 67.1pt, top: 103.1pt}
  - {name: Poker Tuck Box 72, kind: box, size: 182x254pt, depth: 77.8pt, canvas: 8.5x6.5in, left: 86.8pt, top: 122.8pt}
  - {name: Poker Tuck Box 90, kind: box, size: 182x254pt, depth: 97.2pt, canvas: 9.25x7in, left: 106.0pt, top: 143.0pt}
  - {name: Poker Tuck Box 108, kind: box, size: 182x254pt, depth: 115.2pt, canvas: 10.25x7.5in, left: 133.2pt, top: 161.0pt}
  - {name: Bridge Tuck Box 54, kind: box, size: 164x254pt, depth: 58.3pt, canvas: 7.25x6in, left: 71.4pt, top: 107.5pt}
  - {name: Bridge Tuck Box 108, kind: box, size: 164x254pt, depth: 116.6pt, canvas: 9.75x7.5in, left: 132.3pt, top: 161.0pt}
  - {name: Tarot Tuck Box 40, kind: box, size: 200x344pt, depth: 43.2pt, canvas: 7.75x6.75in, left: 61.0pt, top: 89.5pt}
  - {name: Tarot Tuck Box 90, kind: box, size: 200x344pt, depth: 97.2pt, canvas: 10x8.25in, left: 115.0pt, top: 143.0pt}
  - {name: Jumbo Tuck Box 90, kind: box, size: 254x398pt, depth: 97.2pt, canvas: 11.5x9in, left: 115.0pt, top: 143.6pt}
  - {name: Square Tuck Box 48, kind: box, size: 254x272pt, depth: 51.8pt, canvas: 9.5x6in, left: 65.7pt, top: 98.2pt}
  - {name: Square Tuck Box 96, kind: box, size: 254x272pt, depth: 103.7pt, canvas: 11.75x7.5in, left: 120.8pt, top: 152.1pt}
