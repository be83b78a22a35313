# The upper half of each court figure, from back to front, on a grid of 100 by 86.
# A fill of "robe" or "tunic" takes the suit's colour.
fields:
  name: text
  of: {type: list, of: [Jack, Queen, King, Joker]}
  fill: {type: text, default: none}
  path: text
rows:
  - name: hair
    of: [King]
    fill: white
    path: M50 22 H37 C31 30 33 38 30 44 C27 51 33 56 39 53 H50 Z M50 22 H63 C69 30 67 38 70 44 C73 51 67 56 61 53 H50 Z
  - name: hair
    of: [Queen]
    fill: gold
    path: M50 20 H39 C30 25 33 36 29 44 C25 52 28 58 25 63 H50 Z M50 20 H61 C70 25 67 36 71 44 C75 52 72 58 75 63 H50 Z
  - name: hair
    of: [Jack]
    fill: gold
    path: M50 22 H37 C32 28 34 36 31 42 C29 48 35 51 40 48 H50 Z M50 22 H63 C68 28 66 36 69 42 C71 48 65 51 60 48 H50 Z
  - name: strands
    of: [Jack, Queen, King]
    path: M37 29 C35 35 36 40 33.5 44.5 C33 47 35 48 36.5 46.5 M63 29 C65 35 64 40 66.5 44.5 C67 47 65 48 63.5 46.5
  - name: robe
    of: [Jack, Queen, King, Joker]
    fill: robe
    path: M4 86 C4 69 13 61 34 55 H66 C87 61 96 69 96 86 Z
  - name: sleeve bands
    of: [Jack, Queen, King, Joker]
    fill: gold
    path: M14 64.5 C19 70 21 78 21 86 H17 C17 78 15 72 11 67.5 Z M86 64.5 C81 70 79 78 79 86 H83 C83 78 85 72 89 67.5 Z
  - name: sleeve slashes
    of: [Jack, Queen, King, Joker]
    fill: cream
    path: M10.5 74.5 L12.5 79 L10.5 83.5 L8.5 79 Z M89.5 74.5 L87.5 79 L89.5 83.5 L91.5 79 Z
  - name: tunic
    of: [Jack, Queen, King, Joker]
    fill: tunic
    path: M34 55 H66 L61 86 H39 Z
  - name: chevrons
    of: [King, Jack]
    fill: gold
    path: M36.5 69 L50 75 L63.5 69 L63 72.5 L50 78.5 L37 72.5 Z M37.7 77 L50 82.5 L62.3 77 L61.8 80.5 L50 86 L38.2 80.5 Z
  - name: lacing
    of: [Queen, Joker]
    fill: gold
    path: M50 69 L52.6 73 L50 77 L47.4 73 Z M44 75 L46.6 79 L44 83 L41.4 79 Z M56 75 L58.6 79 L56 83 L53.4 79 Z
  - name: lapels
    of: [King, Queen]
    fill: white
    path: M34 54 C36 65 39 74 40 86 H28 C28 75 26 66 22 59 Z M66 54 C64 65 61 74 60 86 H72 C72 75 74 66 78 59 Z
  - name: ermine
    of: [King, Queen]
    fill: ink
    path: M29.5 60 L30.6 63.6 L29.5 62.8 L28.4 63.6 Z M32 68 L33.1 71.6 L32 70.8 L30.9 71.6 Z M34 76.5 L35.1 80.1 L34 79.3 L32.9 80.1 Z M70.5 60 L69.4 63.6 L70.5 62.8 L71.6 63.6 Z M68 68 L66.9 71.6 L68 70.8 L69.1 71.6 Z M66 76.5 L64.9 80.1 L66 79.3 L67.1 80.1 Z
  - name: lapels
    of: [Jack]
    fill: gold
    path: M34 54 C36 65 39 74 40 86 H31 C31 75 28 66 25 58 Z M66 54 C64 65 61 74 60 86 H69 C69 75 72 66 75 58 Z
  - name: studs
    of: [Jack]
    fill: tunic
    path: M29.1 61 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M31.4 68 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M33.1 75 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M67.7 61 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M65.4 68 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M63.7 75 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0
  - name: neck
    of: [Queen]
    fill: skin
    path: M45 46 V53 L35 56 C38 70 62 70 65 56 L55 53 V46 Z
  - name: pearls
    of: [Queen]
    fill: white
    path: M41.2 56.3 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M43.2 58.6 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M45.7 60.1 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M56.2 56.3 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M54.2 58.6 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M51.7 60.1 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0
  - name: pendant
    of: [Queen]
    fill: robe
    path: M50 59 L52.2 62 L50 65 L47.8 62 Z
  - name: collar
    of: [Jack]
    fill: white
    path: M50 47 H42 L34 55 L42 64 L50 56 Z M50 47 H58 L66 55 L58 64 L50 56 Z
  - name: collar
    of: [Joker]
    fill: gold
    path: M42 48 L24 59 L36 59 L35 70 L45 62 L50 73 L55 62 L65 70 L64 59 L76 59 L58 48 Z
  - name: chain
    of: [King]
    fill: gold
    path: M34 54 C38 66 62 66 66 54 L67 59 C61 73 39 73 33 59 Z
  - name: cap
    of: [Joker]
    fill: robe
    path: M50 26 C46 10 26 6 17 28 C25 21 32 24 35 32 C34 43 39 52 50 54 Z
  - name: cap
    of: [Joker]
    fill: tunic
    path: M50 26 C54 10 74 6 83 28 C75 21 68 24 65 32 C66 43 61 52 50 54 Z
  - name: peak
    of: [Joker]
    fill: gold
    path: M41 25 C41 13 48 5 61 6 C55 10 57 17 59 25 Z
  - name: bells
    of: [Joker]
    fill: gold
    path: M14 30.5 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M32.5 71 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M47.5 74 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M81 30.5 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M62.5 71 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M60.5 6 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0
  - name: face
    of: [Jack, Queen, King, Joker]
    fill: skin
    path: M39 24 V36 C39 45 45 51 50 51 C55 51 61 45 61 36 V24 Z
  - name: beard
    of: [King]
    fill: white
    path: M50 45 C46 45 41 43 39 37 C36 48 42 59 50 64 M50 45 C54 45 59 43 61 37 C64 48 58 59 50 64
  - name: beard strands
    of: [King]
    path: M42.5 48 C43 52 45 55 47 57 M57.5 48 C57 52 55 55 53 57 M50 51 V59
  - name: eyes
    of: [Jack, Queen, King, Joker]
    fill: white
    path: M41.6 33.6 Q44.6 30.8 47.6 33.8 Q44.6 35.6 41.6 33.6 Z M58.4 33.6 Q55.4 30.8 52.4 33.8 Q55.4 35.6 58.4 33.6 Z
  - name: pupils
    of: [Jack, Queen, King, Joker]
    fill: ink
    path: M44.35 33.3 a0.85 0.85 0 1 0 1.7 0 a0.85 0.85 0 1 0 -1.7 0 M55.15 33.3 a0.85 0.85 0 1 0 1.7 0 a0.85 0.85 0 1 0 -1.7 0
  - name: brows and nose
    of: [Jack, Queen, King, Joker]
    path: M41.2 30.4 Q44.5 28.2 48 30.2 M58.8 30.4 Q55 28 52 30.2 C50.6 32 51.6 37 52.4 40 Q50.4 41.6 48.4 40.4
  - name: lips
    of: [Jack, Queen]
    fill: accent
    path: M46.6 44.6 Q48.6 42.9 50 43.8 Q51.4 42.9 53.4 44.6 Q50 47.8 46.6 44.6 Z
  - name: lip
    of: [King]
    fill: accent
    path: M47 45.4 H53 Q50 49.4 47 45.4 Z
  - name: moustache
    of: [King]
    fill: white
    path: M50 42.4 C46 41 44 45 40.5 44 C42 48 48 47 50 44.6 Z M50 42.4 C54 41 56 45 59.5 44 C58 48 52 47 50 44.6 Z
  - name: grin
    of: [Joker]
    fill: white
    path: M44 42.4 Q50 45 56 42.4 C54 49 46 49 44 42.4 Z
  - name: crown lining
    of: [King]
    fill: robe
    path: M36 20 C35 6 65 6 64 20 Z
  - name: crown
    of: [King]
    fill: gold
    path: M37 22 L31 8 L40 15 L41.5 7.5 L46.5 15 L50 5.5 L53.5 15 L58.5 7.5 L60 15 L69 8 L63 22 Z
  - name: crown pearls
    of: [King]
    fill: white
    path: M29.4 7.5 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M39.9 6.8 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M48.4 4.8 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M67.4 7.5 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M56.9 6.8 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0
  - name: fringe
    of: [Queen]
    fill: gold
    path: M50 22 C48 27 42 27 38.5 33 C36 28 37 24 39 21 Z M50 22 C52 27 58 27 61.5 33 C64 28 63 24 61 21 Z
  - name: crown
    of: [Queen]
    fill: gold
    path: M39 21 L34 10 Q42 18 43 9 Q48 16 50 6 Q52 16 57 9 Q58 18 66 10 L61 21 Z
  - name: crown pearls
    of: [Queen]
    fill: robe
    path: M32.4 9.5 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M41.4 8.3 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M48.4 5.3 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M64.4 9.5 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0 M55.4 8.3 a1.6 1.6 0 1 0 3.2 0 a1.6 1.6 0 1 0 -3.2 0
  - name: feather
    of: [Jack]
    fill: white
    path: M55 17 C54 6 66 2 77 5 C73 7 74 9 70 10 C69 13 66 12 64 16 Z M58 15 C61 9 66 6 73 5.6
  - name: cap
    of: [Jack]
    fill: robe
    path: M37 23 C26 19 32 10 47 10 C62 10 72 17 63 23 Z
  - name: band
    of: [Jack, King, Joker]
    fill: gold
    path: M36.5 21.5 Q50 18.5 63.5 21.5 L63 26.5 Q50 23.5 37 26.5 Z
  - name: band
    of: [Queen]
    fill: tunic
    path: M38.5 19.5 Q50 17 61.5 19.5 L61 23 Q50 20.5 39 23 Z
  - name: jewels
    of: [Jack, King, Joker]
    fill: tunic
    path: M40.8 23.1 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 M48.8 22.5 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 M56.8 23.1 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0
  - name: blade
    of: [King]
    fill: white
    path: M81.5 60 V14 L85 6 L88.5 14 V60 Z M85 15 V60
  - name: hilt
    of: [King]
    fill: gold
    path: M75 57 Q85 61 95 57 V61 Q91 63 87 63 V78 H83 V63 Q79 63 75 61 Z
  - name: staff
    of: [Jack]
    fill: gold
    path: M83.7 20 H86.3 V80 H83.7 Z
  - name: halberd
    of: [Jack]
    fill: white
    path: M85 6 L88 17 L86.5 24 L94 28 L86.5 31 V34 H83.5 V31 C80 31 78 33 77 37 C72 31 72 24 77 18 C78 22 80 24 83.5 24 L82 17 Z
  - name: stem
    of: [Queen]
    fill: "#2f7d4f"
    path: M84.2 36 H85.8 V78 H84.2 Z M85.8 54 C86 47 90 44 95 44 C95 50 91 54 85.8 54 Z M84.2 49 C84 44 81 41 76 41 C76 46 79 49 84.2 49 Z
  - name: petals
    of: [Queen]
    fill: accent
    path: M81.2 23.5 a3.8 3.8 0 1 0 7.6 0 a3.8 3.8 0 1 0 -7.6 0 M86.4 27.3 a3.8 3.8 0 1 0 7.6 0 a3.8 3.8 0 1 0 -7.6 0 M84.4 33.4 a3.8 3.8 0 1 0 7.6 0 a3.8 3.8 0 1 0 -7.6 0 M78 33.4 a3.8 3.8 0 1 0 7.6 0 a3.8 3.8 0 1 0 -7.6 0 M76 27.3 a3.8 3.8 0 1 0 7.6 0 a3.8 3.8 0 1 0 -7.6 0
  - name: heart of the rose
    of: [Queen]
    fill: gold
    path: M82 29 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0
  - name: hand
    of: [Jack, Queen, King]
    fill: skin
    path: M81 65 H88 C90.5 66 90.5 74 88 75 H81 C77.5 73 77.5 67 81 65 Z M84 67.6 H89.5 M84 70 H89.8 M84 72.4 H89.5
