# A spell or power to look up at the table: its level, school, casting facts and long rules.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  fonts: {display: Cinzel}
  colors: {accent: "#3d2c6b", paper: "#fdfaf2", gold: "#e2c077"}
  icons: {emblem: spell-book}
  pattern: starlight
let:
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  metal: "{{ 'gold' if ink == 'white' else ink }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(0.7) * size.scale }}"
  levels: [level, niveau, nivel, stufe, cost]
  schools: [school, école, escuela, schule, type]
  fact_icons:
    {casting_time: magic-palm, cast_time: magic-palm, zeitaufwand: magic-palm, incantation: magic-palm,
     range: bullseye, reichweite: bullseye, portée: bullseye, portee: bullseye, alcance: bullseye,
     components: round-bottom-flask, vsm: round-bottom-flask, komponenten: round-bottom-flask, composantes: round-bottom-flask,
     duration: sands-of-time, dauer: sands-of-time, durée: sands-of-time, duree: sands-of-time, duración: sands-of-time}
  level: "{{ card | stats(only=levels) | first }}"
  kinds: "{{ card | stats(only=schools) | map(attribute='value') }}"
  marks: "{{ card | stats(only=['ritual', 'concentration']) | selectattr('value', 'boolean') }}"
  facts: "{{ card | stats(only=fact_icons | keys) }}"
  material: "{{ card | stats(only=['material']) | map(attribute='value') }}"
  higher: "{{ card | stats(only=['higher_level', 'higher_levels']) | map(attribute='value') | flatten }}"
  classes: "{{ card | stats(only=['classes', 'class']) | map(attribute='value') | flatten }}"
  flavor: "{{ card.flavor or card.flavour }}"
  others: >-
    {{ card | stats(but=schools + fact_icons | keys + ['name', 'text', 'flavor', 'flavour', 'image', 'icon', 'color',
    'material', 'higher_level', 'higher_levels', 'classes', 'class', 'subclasses', level.name if level]
    + marks | map(attribute='name'), figures=false) }}
  room: "{{ max(1, size.height / size.width / 1.4) ** 2 }}"   # more on a tall card
  load: "{{ ([card.text, flavor, material, higher, others | map(attribute='value')] | flatten | join | length) / room }}"
  is_first: "{{ part.number == 1 }}"
front:
  background: "{{ ground }}"
  column:
    - color: "{{ ink }}"
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.13) }}"}
        - padding: ["{{ edge }}", "{{ edge }}", 1.5mm]
          gap: 1.8mm
          valign: middle
          row:
            - if: level
              text: "{{ level.value }}"
              style: {font: label, size: 12pt, bold: true, align: center, leading: 1, color: "{{ ink_on(metal) }}"}
              background: "{{ metal }}"
              min_width: 7.4mm
              min_height: 7.4mm
              radius: 3.7mm
              padding: 0mm 1.4mm
              valign: middle
            - width: fill
              column:
                - {text: "{{ card.name }}", style: title, size: "{{ '11.5pt' if card.name | string | length < 19 else '9.5pt' }}", leading: 1.02, shrink_to: 7pt}
                - if: is_first
                  text: >-
                    {{ (kinds + marks | selectattr('value') | map(attribute='label')) | join(' · ') }}
                  style: {size: 8pt, italic: true, leading: 1.15, color: "{{ metal }}"}
            - {if: card.image or load > 330 or part.count > 1, icon: "{{ card.icon }}", size: 7mm, color: "{{ metal }}"}
    - height: fill
      margin: [0mm, "{{ size.safe - mm(0.4) }}"]
      background: paper
      radius: 1.6mm
      clip: true
      column:
        - {if: is_first, image: "{{ card.image }}", fit: "{{ fit }}", focus: 50% 40%, height: fill 10, min_height: 11mm}
        - if: facts and is_first
          background: "{{ mix('paper', ground, 0.11) }}"
          padding: 1.2mm 1.8mm
          columns: 2
          gap: 0.6mm 1.5mm
          grid:
            - for: fact in facts
              gap: 1.1mm
              valign: middle
              row:
                - {icon: "{{ fact_icons[fact.name] }}", size: 3.1mm, color: "{{ shade }}"}
                - {text: "{{ fact.value }}", font: label, size: 7pt, leading: 1.08, width: fill, shrink_to: 6pt}
        - continues: true
          height: fill 7
          padding: 1.5mm 1.8mm 1.2mm
          gap: 1.1mm
          shrink_to: 7pt
          style: {size: "{{ '9.5pt' if load < 300 else '9pt' if load < 520 else '8.4pt' }}", leading: 1.14, paragraph_gap: 0.35}
          column:
            - {for: words in material, text: '<round-bottom-flask color="{{ shade }}"> *{{ words }}*'}
            - text: "{{ card.text }}"
            - {for: words in higher, text: '<plain-circle number=+ color="{{ shade }}"> {{ words }}'}
            - {text: "{{ flavor }}", italic: true, color: muted}
            - {use: card/stats, with: {stats: "{{ others }}", color: "{{ shade }}"}}
            - if: not card.image and load <= 330 and part.count == 1
              icon: "{{ card.icon or 'emblem' }}"
              color: "{{ shade if card.icon else mix('paper', shade, 0.16) }}"
              height: fill
              min_height: "{{ '4mm' if card.icon else '0mm' }}"
              margin: "{{ '6mm' if load < 120 else '1.5mm' }}"
    - padding: [0.8mm, "{{ edge }}", "{{ size.safe + mm(0.3) }}"]
      gap: 2mm
      valign: bottom
      style: {font: label, size: 6.5pt, leading: 1.1, color: "{{ ink }}"}
      row:
        - {text: "{{ classes | join(', ') }}", width: fill}
        - {if: part.count > 1, text: "{{ part.number }}/{{ part.count }}", bold: true, wrap: false}
back:
  let: {ground: "{{ mix('dark', 'black', 0.21) }}", metal: "{{ 'gold' if ink_on(ground) == 'white' else 'ink' }}"}
  background: "{{ ground }}"
  color: "{{ metal }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, metal, 0.45) }}"}
    - {shape: rectangle, border: 0.9pt, radius: 2mm, margin: "{{ size.safe + mm(0.6) }}"}
    - {shape: rectangle, border: 0.5pt, radius: 1.2mm, margin: "{{ size.safe + mm(1.5) }}"}
    - {shape: diamond, width: 46mm, height: "{{ min(size.height - 4 * size.safe, mm(72) * size.scale) }}", background: "{{ ground }}", border: 0.5pt}
    - {shape: circle, size: 43mm, background: "{{ ground }}", border: 1.1pt}
    - {shape: circle, size: 40mm, border: 1.2pt dotted}
    - {shape: circle, size: 37mm, border: 0.5pt}
    - {for: "turn in [0, 45]", size: 26mm, border: 0.5pt, rotate: "{{ turn }}"}
    - {shape: circle, size: 25mm, background: "{{ ground }}", border: 0.9pt}
    - {icon: emblem, size: 16mm, color: "{{ metal }}"}
