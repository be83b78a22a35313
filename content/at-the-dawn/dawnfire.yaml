title: DawnFire
subtitle: Of Dragons and Men
template: handout
max_pages: 1
theme:
  colors: {accent: "#a2401c", dark: "#3d1710"}
  icons: {emblem: sea-dragon}
  pattern: scales
  styles: {body: {size: 11pt}}
sections:
  - heading: You are a dragon
    icon: dragon-head
    text: >-
      The world is new, all green forest and gold plain, and nothing in it is mightier or more blessed than you. Past
      the rim of the dawn, giants and nightmares still prowl what is left of the night. You keep them off. Wherever your
      shadow has passed, people dare to build. For thousands of years they have thrived, and worshipped you for it.
  - heading: You need the ice
    icon: icebergs
    text: >-
      Justice burns in you like a furnace. Left alone, it turns from judgment into wrath. So ice is carried to you from
      the peaks, the tundra and the northern seas. While you are cool, pity is stronger than anger, and you remember
      that you are here to shelter people.
  - heading: The south is warming
    icon: sun
    text: >-
      Jungle and desert are on the march, and the dragons in their path can barely hold their tempers. Their people have
      noticed. Some have turned dragon-slayer. Others follow their fevered guardians to war, and build empires on
      terror and blood.
  - heading: Where no ice comes
    icon: dragon-breath
    text: >-
      In the farthest south, under sand and sun, the ice melts before it can arrive. Dragons there see nothing but
      wickedness, and they burn it all, their own kind too. Sly, greedy packs raid the herds. Others go alone, maddened
      by what humans do to one another, and hate anyone who takes humanity’s part.
  - heading: Your land is next
    icon: sunrise
    wide: true
    text: >-
      Your country is still green and the ice still comes, but you can feel the warmth on the wind. You bear the
      **DawnFire**, and your people have never needed you more. Guard them, and hope that you will know the day when
      your righteousness becomes a fever.
  - heading: Ask around the table
    icon: polar-star
    wide: true
    origin: printkit
    lines: 2
    write:
      - Who brings your ice, and what does the journey cost them?
      - Which judgment of yours was given too hot?
      - Which southern dragon did you once love?
  - wide: true
    note: >-
      **This is a setting, and it has no mechanics.** greyorm wrote DawnFire as a world apart from At the Dawn, with no
      dice or rules. Tell it freely, or bring a game that you like.
