# The characters are the designer's. Quotes are the project's own, as are the Dawnwine powers that the source omits.
title: Cast
expressions: yes
template: cast-member
fields:
  name: {type: text, unique: true}
  badass: {type: ref, to: traits}
  sweet: {type: ref, to: traits}
  idiom: {type: text, unique: true}
  icon: icon
  image: image
  text: rich
  dawnwine: rich
  quote: text
rules:
  - count: {min: 5}
    message: Add as many characters as you like. If you mean to play with fewer, lower this minimum.
  - name: one-trait-of-each
    each: card.badass.kind == 'badass' and card.sweet.kind == 'sweet'
    message: Every character has one badass trait and one sweet one.
cards:
  - name: Forked Lightning
    badass: Pirate
    sweet: Cute
    idiom: Lightning
    icon: power-lightning
    image: art/penguin-pirate.svg
    text: A penguin with a yellow bolt on the belly, and no patience at all.
    dawnwine: Crackling arcs hold off a whole army, for a while.
    quote: Plan? I’m already there!
  - name: Black Death
    badass: Pirate
    sweet: Cute
    idiom: Plague
    icon: spotted-wound
    image: art/penguin-pirate.svg
    text: A brooding penguin, whose tummy tattoo is one sinister boil.
    dawnwine: A murky fog rots ropes and gives guards the sniffles.
    quote: Do not hug me. It spreads.
  - name: Isabel Raga
    badass: Pirate
    sweet: Decent
    idiom: Volcanic flame
    icon: fire-ray
    image: art/isabel-pirate.svg
    text: The High Priest’s rebel daughter, who loots with her penguin family.
    dawnwine: Jets of fire in every color of the rainbow.
    quote: Miss me, Daddykins?
  - name: Volcano Raga
    badass: Shaman
    sweet: Decent
    idiom: Volcanic Destruction
    icon: volcano
    image: art/wizard-shaman.svg
    text: High Priest of the Cult of the Sun. He disowned {{ modes['Isabel'] }} over a nickname.
    dawnwine: Lava in rivers, under a sky of smoke and ash.
    quote: You will call me Your Radiance!
  - name: Gregory
    badass: Shaman
    sweet: Cute
    idiom: St. Elmo’s Fire
    icon: fluffy-flame
    image: art/penguin-shaman.svg
    text: The wizards’ meek penguin servant. Forbidden Dawnwine; plots to rule.
    dawnwine: Ghost lights haunt the masts and lure sailors astray.
    quote: Let me carry that cask, master.
