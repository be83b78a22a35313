# Every card takes its reminder text from here.
title: Keywords
subtitle: What the words in bold mean
size: poker
template: keywords
copies: players
sort: name
fields: {name: text, reminder: rich}
rows:
  - {name: Drain, reminder: Damage that it deals heals you.}
  - {name: Flying, reminder: Only fliers can block it.}
  - {name: Guard, reminder: Foes must attack it first.}
  - {name: Pierce, reminder: Spare damage hits the player.}
  - {name: Rally, reminder: Your other units get +1 <attack>.}
  - {name: Swift, reminder: It can attack as it arrives.}
  - {name: Veiled, reminder: Enemy spells cannot choose it.}
  - {name: Venom, reminder: Any unit that it damages falls.}
