description: Tabletop Simulator; a saved object for each component, and one for the whole game
layout: tabletop
needs_backs: true
