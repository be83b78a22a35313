# A word to get across, over a list of others: those that may not be said, or its clues.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  colors: {accent: "#6a2c91", gold: "#ffc933"}
  icons: {emblem: talk}
  pattern: stripes
let:
  deck: "{{ game.title if component.title == 'Cards' else component.title }}"
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  edge: "{{ size.safe + mm(1.2) * size.scale }}"
  flavor: "{{ card.flavor or card.flavour }}"
  stats: "{{ card | stats(but=['name', 'type', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
  lists: "{{ (stats | selectattr('value', 'sequence') | rejectattr('is_prose'))[:1] }}"
  singles: "{{ stats | reject('in', lists) }}"
  untitled: "{{ [] if card.name or card.text else singles[:1] }}"
  word: "{{ untitled[0].value if untitled else card.name or card.text }}"
  words: "{{ lists[0].value if lists else [] }}"
  others: "{{ singles | reject('in', untitled) }}"
  has_more: "{{ words or others or flavor or card.image or (card.name and card.text) }}"
  load: "{{ [card.text if card.name, flavor, others | map(attribute='value')] | flatten | join | length + 15 * others | length + (60 if card.image else 0) }}"
  is_full: "{{ load > 100 }}"
  is_tight: "{{ is_full or words | length > 6 }}"
front:
  background: "{{ ground }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, 'black', 0.1) }}"}
    - padding: "{{ edge }}"
      gap: 1.6mm
      column:
        - height: "{{ 'auto' if has_more else 'fill' }}"
          min_height: "{{ '6mm' if is_full else '17mm' }}"
          gap: 1mm
          valign: middle
          align: center
          column:
            - {if: not is_full, icon: "{{ card.icon }}", size: 7mm, color: "{{ ink }}"}
            - text: "{{ word }}"
              style: [title, {leading: 1.08, color: "{{ ink }}"}]
              size: "{{ '13pt' if is_full else '22pt' if word | string | length < 13 else '17pt' if word | string | length < 30 else '13pt' }}"
              shrink_to: 8pt
              balance: true
        - if: has_more
          height: fill
          background: paper
          radius: 4mm
          clip: true
          column:
            - {image: "{{ card.image }}", fit: "{{ fit }}", focus: 50% 40%, height: fill 7, min_height: 11mm}
            - height: fill 9
              padding: "{{ '1.5mm 2.5mm' if is_full else '2.5mm 3.5mm' }}"
              gap: "{{ '0.7mm' if is_tight else '1.7mm' }}"
              valign: middle
              align: center
              style: {size: 9pt}
              shrink_to: 7pt
              continues: true
              column:
                - for: item in words
                  gap: "{{ '0.7mm' if is_tight else '1.7mm' }}"
                  column:
                    - {if: not loop.first, rule: "0.5pt {{ mix('paper', ground, 0.25) }}", margin: 0mm 6mm}
                    - {text: "{{ item }}", font: label, bold: true, size: "{{ '10.5pt' if is_tight else '13pt' }}", leading: 1.1}
                - {if: card.name, text: "{{ card.text }}", size: 9.5pt, balance: true}
                - {text: "{{ flavor }}", style: flavor, balance: true}
                - {use: card/stats, with: {stats: "{{ others }}", color: "{{ legible(ground) }}"}}
        - gap: 1.5mm
          valign: middle
          row:
            - {text: "{{ card.type or deck }}", style: label, size: 7pt, color: "{{ ink }}", align: center, width: fill, shrink_to: 6pt}
            - {if: is_full, icon: "{{ card.icon }}", size: 3.5mm, color: "{{ ink }}"}
back:
  background: dark
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', 'black', 0.1) }}"}
    - width: 46mm
      at: 50% 50%
      gap: 3mm
      align: center
      column:
        - shape: circle
          size: 30mm
          background: gold
          border: 2.5pt paper
          stack:
            - {icon: emblem, size: 66%, color: "{{ ink_on('gold') }}"}
        - {text: "{{ deck }}", style: title, size: "{{ '19pt' if deck | length < 22 else '12pt' }}", color: "{{ ink_on('dark') }}", shrink_to: 7pt}
