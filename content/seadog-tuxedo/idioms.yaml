title: Idioms
origin: printkit
count: 6
fields:
  roll: {type: int, compute: number, label: d6}
  penguin: {type: text, label: Pirate penguin}
  wizard: {type: text, label: Shaman-wizard}
rows:
  - {penguin: "Rip Tide (whirlpools)", wizard: "Mirage Mazu (heat haze)"}
  - {penguin: "Night Terror (bad dreams)", wizard: "Cinder Sool (embers)"}
  - {penguin: "Old Kraken (tentacles)", wizard: "Noonday Oru (blinding glare)"}
  - {penguin: "Rust Bucket (decay)", wizard: "Geyser Tam (scalding steam)"}
  - {penguin: "Powder Keg (explosions)", wizard: "Drought Varra (thirst)"}
  - {penguin: "Laser Shark (just that)", wizard: "Comet Ixi (falling fire)"}
