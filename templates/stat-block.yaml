# A creature or character: defences, a row of scores, other facts and what it can do.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: Alegreya}
  colors: {accent: "#38523a", paper: "#f7f1e1", gold: "#d9b96c"}
  icons: {emblem: griffin-symbol}
  pattern: weave
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(1) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  kind: "{{ card | stats(only=['size', 'type']) | map(attribute='value') | join(' ') }}"
  vital_icons:
    {ac: shield, armor_class: shield, armour_class: shield, armor: shield, armour: shield, defense: shield,
     defence: shield, hp: hearts, hit_points: hearts, health: hearts, speed: boot, move: boot}
  vitals: "{{ card | stats(only=vital_icons | keys) }}"
  stats: >-
    {{ card | stats(but=vital_icons | keys + ['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color',
    'size', 'alignment']) }}
  abilities: >-
    {{ card | stats(only=['str', 'strength', 'dex', 'dexterity', 'con', 'constitution', 'int', 'intelligence', 'wis',
    'wisdom', 'cha', 'charisma']) }}
  scores: "{{ abilities if abilities | length > 2 else (stats | selectattr('is_short'))[:4] }}"
  others: "{{ stats | reject('in', scores) }}"
  room: "{{ max(1, size.height / size.width / 1.4) ** 2 }}"   # more on a tall card
  load: "{{ ([card.text, flavor, others | map(attribute='value')] | flatten | join | length + 25 * others | length) / room }}"
  is_first: "{{ part.number == 1 }}"
  has_plate: "{{ is_first and (card.image or card.icon) and load < 220 }}"
front:
  background: paper
  column:
    - if: has_plate
      height: fill 10
      min_height: 14mm
      background: "{{ 'paper' if card.image and fit == 'contain' else mix(ground, 'black', 0.3) }}"
      stack:
        - if: card.image
          image: "{{ card.image }}"
          fit: "{{ fit }}"
          focus: 50% 40%
          height: fill
          else:
            - {pattern: "{{ theme.pattern }}", color: "{{ ground }}"}
            - {icon: "{{ card.icon }}", height: fill, margin: ["{{ edge }}", "{{ edge }}", 2mm], color: "{{ ink_on(mix(ground, 'black', 0.3)) }}"}
    - background: "{{ ground }}"
      color: "{{ ink }}"
      padding: ["{{ '1.6mm' if has_plate else edge }}", "{{ edge }}", 1.6mm]
      gap: 2mm
      valign: middle
      row:
        - width: fill
          column:
            - {text: "{{ card.name }}", style: title, size: "{{ '15pt' if card.name | string | length < 18 else '11.5pt' }}", features: [smcp, lnum], leading: 1, shrink_to: 8pt}
            - {if: is_first, text: "{{ [kind, card.alignment | default(none)] | select | join(', ') }}", italic: true, size: 8pt, leading: 1.15}
        - {if: card.image, icon: "{{ card.icon }}", size: 6mm, color: "{{ ink }}"}
        - if: is_first and not has_plate and (card.image or card.icon)
          shape: circle
          size: 12mm
          background: paper
          border: 1pt gold
          clip: true
          stack:
            - {if: card.image, image: "{{ card.image }}", fit: "{{ fit }}", margin: "{{ '1.6mm' if fit == 'contain' else '0mm' }}", else: {icon: "{{ card.icon }}", size: 74%, color: "{{ shade }}"}}
        - {if: part.count > 1, text: "{{ part.number }}/{{ part.count }}", font: label, bold: true, size: 7pt, wrap: false}
    - {height: 0.6mm, background: gold}
    - if: vitals and is_first
      padding: [1.3mm, "{{ edge }}", 0mm]
      wrap: true
      spread: true
      gap: 0.5mm 2mm
      row:
        - for: stat in vitals
          valign: middle
          gap: 1mm
          row:
            - {icon: "{{ vital_icons[stat.name] }}", size: 4.6mm, color: "{{ shade }}"}
            - column:
                - {text: "{{ stat.label }}", style: label, size: 6pt, tracking: 2%, leading: 1, color: "{{ shade }}"}
                - {text: "{{ stat.value }}", font: label, bold: true, size: "{{ '10pt' if stat.value | string | length < 9 else '7.5pt' }}", leading: 1.08}
    - if: scores and is_first
      margin: [1.3mm, "{{ edge }}", 0mm]
      columns: "{{ min(scores | length, 6) }}"
      gap: 0.6mm
      grid:
        - for: stat in scores
          background: "{{ mix('paper', ground, 0.13) }}"
          radius: 0.9mm
          padding: 0.8mm 0.2mm 0.5mm
          align: center
          column:
            - {text: "{{ stat.label[:3] if abilities | length > 2 else stat.label }}", style: label, size: 6pt, tracking: 2%, leading: 1, color: "{{ shade }}"}
            - for: word in ([stat.value] if stat.is_short else stat.value | split)   # 16 (+3) takes two lines
              text: "{{ word }}"
              style: {font: label, bold: "{{ loop.first }}", size: "{{ '10pt' if loop.first and word | string | length < 5 else '6.5pt' }}", leading: 1.05}
    - continues: true
      height: fill 4
      padding: [1.6mm, "{{ edge }}", 1.2mm]
      gap: 1.1mm
      shrink_to: 7pt
      style: {size: "{{ '10pt' if load < 380 else '9pt' if load < 520 else '8.4pt' }}", leading: 1.14, paragraph_gap: 0.35}
      column:
        - {use: card/stats, with: {stats: "{{ others }}", color: "{{ shade }}"}}
        - {if: others and card.text, rule: "0.5pt {{ shade }}"}
        - text: "{{ card.text }}"
        - {text: "{{ flavor }}", italic: true, color: muted}
        - if: not has_plate and load < 300 and part.count == 1
          icon: emblem
          color: "{{ mix('paper', shade, 0.14) }}"
          height: fill
          margin: 3mm
    - {height: 0.6mm, background: gold}
    - {height: "{{ size.safe + mm(0.3) }}", background: "{{ ground }}"}
back:
  let: {ground: "{{ mix('dark', 'black', 0.26) }}", metal: "{{ 'gold' if ink_on(ground) == 'white' else 'ink' }}"}
  background: "{{ ground }}"
  color: "{{ metal }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, metal, 0.16) }}"}
    - {shape: rectangle, border: 0.8pt, margin: "{{ size.safe + mm(1) }}"}
    - for: "corner in [['top-left', 0], ['top-right', 90], ['bottom-right', 180], ['bottom-left', 270]]"
      path: M0 0H10Q8 2 5 2Q5 5 2 5Q2 8 0 10Z
      background: current
      size: 9mm
      anchor: "{{ corner[0] }}"
      rotate: "{{ corner[1] }}"
      offset: ["{{ size.safe + mm(1) }}", "{{ size.safe + mm(1) }}"]
    - {path: M20 0Q30 4 40 4V22Q40 39 20 48Q0 39 0 22V4Q10 4 20 0Z, width: 37mm, height: 45mm, background: "{{ ground }}", border: 1.6pt}
    - {path: M20 0Q30 4 40 4V22Q40 39 20 48Q0 39 0 22V4Q10 4 20 0Z, width: 33mm, height: 40.6mm, border: 0.5pt}
    - {icon: emblem, size: 22mm, color: "{{ metal }}", margin: {bottom: 3mm}}
