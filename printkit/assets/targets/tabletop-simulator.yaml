description: Tabletop Simulator; card sheets and a saved object for each deck
layout: tabletop
makes: [cards]
needs_backs: true
