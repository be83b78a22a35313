# The sizes come from third parties, not from the vendor's own page.
description: The Game Crafter; a PNG for each face, with a list of quantities
layout: pictures
makes: [cards]
sizes: [poker, bridge, tarot, mini, jumbo, square]
dpi: 300
bleed: 0.125in
needs_backs: true
upright: true
