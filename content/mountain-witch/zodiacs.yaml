title: Zodiacs
size: index-3x5
template: zodiac
back: {template: night, text: Zodiac, sky: paper, rock: ink, water: accent, foam: paper, flakes: slate}
fields:
  name: {type: text, unique: true}
  japanese: {type: text, unique: true}
  kanji: {type: text, unique: true}
  icon: icon
  temperament: rich
  allies: {type: list, length: 2, of: {type: ref, to: zodiacs, mutual: true}}
  enemy: {type: ref, to: zodiacs, mutual: true}
rules:
  - count: 12
    message: >-
      The signs stand in a ring of twelve, and every ally and enemy is mutual. To add one, change the allies and the
      enemy of the signs that it names, and raise this count.
  - name: no-enemy-is-an-ally
    each: card.enemy not in card.allies
    message: "{{ card.enemy }} cannot be both an ally and the enemy."
cards:
  - name: Rat
    japanese: Nezumi
    kanji: 子
    icon: rat
    allies: [Dragon, Monkey]
    enemy: Horse
    temperament: >-
      Charm opens your doors, and ambition works you hard. You miss no chance and no flaw, and your calm is thinner
      than it looks.

  - name: Ox
    japanese: Ushi
    kanji: 丑
    icon: charging-bull
    allies: [Rooster, Snake]
    enemy: Ram
    temperament: >-
      One sure step, then the next, as it has always been done. People follow you gladly, until they learn that yours
      is the only way.

  - name: Tiger
    japanese: Tora
    kanji: 寅
    icon: tiger-head
    allies: [Dog, Horse]
    enemy: Monkey
    temperament: >-
      Brave, rash and immovable, you take what you want and can be cruel about it. Only those you love meet the
      tender thinker within.

  - name: Rabbit
    japanese: Usagi
    kanji: 卯
    icon: rabbit
    allies: [Ram, Boar]
    enemy: Rooster
    temperament: >-
      A soft word, a kind turn, a faultless eye for beauty. You keep your virtue and your reserve, but sentiment gets
      the better of you.

  - name: Dragon
    japanese: Tatsu
    kanji: 辰
    icon: sea-dragon
    allies: [Rat, Monkey]
    enemy: Dog
    temperament: >-
      There is nobody quite like you: brilliant, tireless, quick to blaze and slow to bend. You demand perfection,
      and not only of yourself.

  - name: Snake
    japanese: Hebi
    kanji: 巳
    icon: snake
    allies: [Ox, Rooster]
    enemy: Boar
    temperament: >-
      You say little, and it is usually wise. Hearts and money come to you easily. Laughter does not, and failure you
      cannot bear.

  - name: Horse
    japanese: Uma
    kanji: 午
    icon: horse-head
    allies: [Tiger, Dog]
    enemy: Rat
    temperament: >-
      Quick of wit and hard at work, you need nobody and wait for nobody. You flatter well, talk on too long, and put
      yourself first.

  - name: Ram
    japanese: Hitsuji
    kanji: 未
    icon: ram-profile
    allies: [Rabbit, Boar]
    enemy: Ox
    temperament: >-
      You bring an artist’s grace and a pilgrim’s devotion to all that you do, even while you expect it to end
      badly.

  - name: Monkey
    japanese: Saru
    kanji: 申
    icon: monkey
    allies: [Dragon, Rat]
    enemy: Tiger
    temperament: >-
      No knot is too hard for you and no scheme too grand. But your genius comes in fits, and you suspect everyone of
      being as sly as you.

  - name: Rooster
    japanese: Tori
    kanji: 酉
    icon: rooster
    allies: [Ox, Snake]
    enemy: Rabbit
    temperament: >-
      Shrewd, lavish and never idle, you say whatever you think. Your dreams are large, and your boasts promise more
      than you can do.

  - name: Dog
    japanese: Inu
    kanji: 戌
    icon: sitting-dog
    allies: [Tiger, Horse]
    enemy: Dragon
    temperament: >-
      Your word holds, your duty comes first, and a secret is safe with you. You fret over your friends, and tell
      them their faults.

  - name: Boar
    japanese: Inoshishi
    kanji: 亥
    icon: boar
    allies: [Rabbit, Ram]
    enemy: Snake
    temperament: >-
      Courage and learning run deep in you. You never lie, and forget that others do. Your temper flares, though you
      hate a quarrel.
