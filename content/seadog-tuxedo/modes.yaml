# One side up at a time. Give a card a character from cast.yaml, and its name and Idiom print in place of the blanks.
title: Modes
template: mode
fields:
  name: {type: text, unique: true}
  badass: {type: ref, to: traits}
  sweet: {type: ref, to: traits}
  character: {type: ref, to: cast, optional: true}
  badass_art: image
  sweet_art: image
rules:
  - count: {min: players + 6}
    message: Add as many mode cards as you like. If you mean to play with fewer, lower this minimum.
  - name: one-side-of-each
    each: card.badass.kind == 'badass' and card.sweet.kind == 'sweet'
    message: A mode card has a badass trait on its front and a sweet one on its back.
  - name: matches-the-cast
    each: not card.character or (card.badass == card.character.badass and card.sweet == card.character.sweet)
    message: A character’s mode card shows the same two traits as their cast card.
cards:
  - name: Pirate Penguin
    copies: players
    badass: Pirate
    sweet: Cute
    badass_art: art/penguin-pirate.svg
    sweet_art: art/penguin-cute.svg
  - name: Shaman-Wizard
    copies: 4
    badass: Shaman
    sweet: Decent
    badass_art: art/wizard-shaman.svg
    sweet_art: art/wizard-decent.svg
  - name: Isabel
    character: Isabel Raga
    badass: Pirate
    sweet: Decent
    badass_art: art/isabel-pirate.svg
    sweet_art: art/isabel-decent.svg
  - name: Gregory
    character: Gregory
    badass: Shaman
    sweet: Cute
    badass_art: art/penguin-shaman.svg
    sweet_art: art/penguin-cute.svg
