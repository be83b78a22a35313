# The arctic and the Fortress are the designer's. The other places, and every hook, are the project's own.
title: Islands
size: 3in
template: island
fields:
  name: {type: text, unique: true}
  icon: icon
  waters: {type: choice, of: [cold, warm], default: warm}
  text: rich
rules:
  - count: {min: 6}
    message: Add as many islands as you like. If you mean to play with fewer, lower this minimum.
  - name: one-arctic
    count: 1
    where: card.waters == 'cold'
    message: Every voyage starts and ends at the one arctic marker.
tokens:
  - name: The Arctic
    icon: iceberg
    waters: cold
    text: Launch your ice cube here. Bring it back, and you are safe home in the ice castle.
  - name: Fortress Impervious
    icon: locked-fortress
    text: The Sun-god’s vineyards, casks of Dawnwine and dungeons to spare.
  - name: Port Swelter
    origin: printkit
    icon: barrel
    text: Barrels wait on the pier. The dockers hate pirates, but have never seen a cute one.
  - name: Mount Grumble
    origin: printkit
    icon: volcano
    text: The altar is at the top. Behind it, a smooth lava chute runs down to the sea.
  - name: Lookout Lens
    origin: printkit
    icon: lighthouse
    text: One bored wizard, one giant magnifying glass and a view of every iceberg.
  - name: Castaway Bar
    origin: printkit
    icon: island
    text: Two palms and a leaky rowboat. The fishing folk stop by, and love to gossip.
