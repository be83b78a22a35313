title: Influence Cards
size: index-3x5
template: influence
copies: players
fields:
  name: {type: text, unique: true}
  icon: {type: icon, unique: true}
  color: color
  pattern: text
  domain: text
  temper: text
  patronages: text
rules:
  - count: 4 * players
    message: >-
      Every Immortal has a score in each of four Influences. To add one, give every Immortal that score, add its
      counters to counters.yaml and its colour and icon to game.yaml, and raise this count.
  - name: one-each
    each: card.copies == players
    message: Every player needs one card of each Influence.
cards:
  - name: Dawn
    icon: dawn
    color: dawn
    pattern: starlight
    domain: Fire and birth
    temper: Vivid, and quick to anger
    patronages: Hearths, embraces, the Sun
  - name: Ice
    icon: ice
    color: ice
    pattern: snow
    domain: Water and cold
    temper: Wary, cool and cunning
    patronages: Fish, dew, the rain
  - name: Island
    icon: island
    color: island
    pattern: leaves
    domain: Soil and stone
    temper: Kindly, and hard to shake
    patronages: Dust, plants, the Earth
  - name: Breath
    icon: breath
    color: breath
    pattern: ripples
    domain: Air and lightning
    temper: Witty and persuasive
    patronages: Hiccups, breezes, the sky
