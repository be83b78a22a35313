# The bleed and safe zone, 36 pixels each, come from third parties, not from the vendor's own page.
description: MakePlayingCards; a PNG for each face, with a list of quantities
layout: pictures
makes: [cards]
sizes: [poker, bridge, tarot, mini, jumbo, square, euro-poker]
dpi: 300
bleed: 0.12in
safe_zone: 0.12in
needs_backs: true
upright: true
