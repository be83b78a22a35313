title: Traits
fields:
  name: {type: text, unique: true, label: Trait}
  kind: {type: choice, of: [badass, sweet]}
  meaning: {type: text, label: What it is}
  phrase: text
  rule: rich
  ground: color
  rays: color
rows:
  - name: Pirate
    kind: badass
    meaning: Brawling, looting and bellowing shanties
    phrase: Not so, bozo!
    rule: Gear **on**. Dare anything.
    ground: accent
    rays: dark
  - name: Cute
    kind: sweet
    meaning: Hugs, friendship and sliding about on your belly
    phrase: Squeak!
    rule: No daring. No harm can come to you, and humans long to help.
    ground: pink
    rays: pink 55%
  - name: Shaman
    kind: badass
    meaning: Tyranny, tantrums and the fury of the sun
    phrase: Cute trick, pirate!
    rule: Rule by **fear**. Take what you want.
    ground: sun
    rays: "#ff9f1c"
  - name: Decent
    kind: sweet
    meaning: Compassion and forgiveness
    phrase: Oh, I am sorry.
    rule: No daring. No harm can come to you, and folk treat you kindly.
    ground: palm
    rays: palm 55%
