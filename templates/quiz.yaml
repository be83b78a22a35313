# A question, with choices if it has them, and its answer on the back. Every other field goes on the back too, since
# any of them may give the answer away.
drawn_for: poker
params: {fit: cover}   # contain shows the whole of a picture
theme:
  colors: {accent: "#1c5aa6", gold: "#ffc933"}
  pattern: hexagons
let:
  deck: "{{ game.title if component.title == 'Cards' else component.title }}"
  ground: "{{ card.color or 'accent' }}"
  ink: "{{ ink_on(ground) }}"
  shade: "{{ legible(ground) }}"
  edge: "{{ size.safe + mm(1.6) * size.scale }}"
  posed: "{{ card | question_side }}"
  asked: "{{ posed.question }}"
  has_answers: "{{ posed.has_answer }}"
  question: "{{ asked if asked is not none else card.text or card.name }}"
  has_title: "{{ asked is not none or card.text }}"
  topic: "{{ [deck if posed.category is none else posed.category] | flatten }}"
  choices: "{{ posed.choices }}"
  load: "{{ [question, choices | map(attribute='words')] | flatten | join | length + 25 * choices | length + (70 if card.image else 0) }}"
front:
  background: paper
  column:
    - background: "{{ ground }}"
      stack:
        - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.16) }}"}
        - padding: ["{{ edge }}", "{{ edge }}", "{{ '6.5mm' if load < 260 and not card.image else '2mm' }}"]
          gap: 2mm
          valign: middle
          style: [label, {size: 9pt, leading: 1.1, color: "{{ ink }}"}]
          row:
            - {text: "{{ topic | join(' · ') }}", width: fill, shrink_to: 6pt}
            - {if: load >= 260 or card.image, icon: "{{ card.icon }}", size: 5mm, color: "{{ ink }}"}
            - {text: "{{ number }}", wrap: false}
    - if: card.image
      image: "{{ card.image }}"
      focus: 50% 40%
      fit: "{{ fit }}"
      height: fill 8
      min_height: 11mm
      else:
        if: load < 260
        align: center
        margin: -6.5mm 0mm -1.5mm
        column: [{use: seal, with: {sign: "?", icon: "{{ card.icon }}"}}]
    - height: fill 9
      padding: [2.5mm, "{{ edge }}"]
      gap: 2.4mm
      valign: middle
      shrink_to: 7pt
      continues: true
      align: "{{ 'center' if question | string | length < 200 else 'start' }}"
      column:
        - {if: has_title and not has_answers, text: "{{ card.name }}", style: label, color: "{{ shade }}", balance: true}
        - text: "{{ question }}"
          style: ["{{ 'title' if question | string | length < 200 else {'font': 'label'} }}", {leading: 1.18}]
          size: "{{ '17pt' if load < 50 else '13.5pt' if load < 130 else '11pt' if load < 260 else '9pt' }}"
          shrink_to: 7pt
        - if: choices
          gap: 1.1mm
          align: start
          column:
            - for: choice in choices
              background: "{{ mix('paper', ground, 0.1) }}"
              radius: 3mm
              padding: 0.6mm 2mm 0.6mm 0.6mm
              gap: 1.8mm
              valign: middle
              row:
                - text: "{{ choice.mark }}"
                  style: {font: label, bold: true, size: 8pt, align: center, leading: 1, color: "{{ ink }}"}
                  shape: circle
                  width: 4.8mm
                  height: 4.8mm
                  background: "{{ ground }}"
                - {text: "{{ choice.words }}", font: label, size: 9pt, leading: 1.1, width: fill}
        - {if: not has_answers and asked is not none, text: "{{ card.text }}", size: 9pt}
        - {if: not has_answers, text: "{{ card.flavor or card.flavour }}", style: flavor}
    - {height: "{{ size.safe + mm(1.2) * size.scale }}", background: "{{ ground }}"}
back:
  let:
    # Only the back reads these, so that a deck with another back is told that they do not print.
    solved: "{{ card | answer_side }}"
    answer: "{{ solved.answer }}"
    title: "{{ card.name if has_title and has_answers and 'name' not in solved.placed }}"
    notes: "{{ [solved.explanation, card.text if has_answers and asked is not none] | reject('none') }}"
    flavor: "{{ (card.flavor or card.flavour) if has_answers }}"
    stats: "{{ card | stats(but=solved.placed + ['name', 'text', 'flavor', 'flavour', 'image', 'icon', 'color']) }}"
    load: "{{ [answer, title, notes, flavor, stats | map(attribute='value')] | flatten | join | length }}"
    ground: "{{ ground if load else 'dark' }}"
    ink: "{{ ink_on(ground) }}"
  background: "{{ ground }}"
  stack:
    - {pattern: "{{ theme.pattern }}", color: "{{ mix(ground, ink, 0.16) }}"}
    - if: not load
      text: "?"
      style: [title, {size: 84pt, leading: 1, align: center, color: "{{ ink_on('gold') }}"}]
      shape: circle
      width: 38mm
      height: 38mm
      background: gold
      border: 3pt paper
      else:
        padding: "{{ edge }}"
        valign: middle
        column:
          - min_height: 36mm
            margin: {top: 6.5mm}
            background: paper
            radius: 3mm
            padding: 0mm 3.5mm 3.5mm
            align: center
            column:
              - {use: seal, with: {sign: "!"}, margin: {top: -6.5mm}}
              - min_height: 25mm
                valign: middle
                gap: 1.8mm
                shrink_to: 7pt
                column:
                  - {text: "{{ title }}", style: label, color: "{{ shade }}", balance: true}
                  - text: "{{ answer }}"
                    style: ["{{ 'title' if answer | string | length < 200 else {'font': 'label'} }}", {color: "{{ shade }}", leading: 1.15}]
                    size: "{{ '18pt' if answer | string | length < 30 else '13pt' if load < 130 else '10pt' }}"
                    shrink_to: 7pt
                  - {for: note in notes, text: "{{ note }}", size: 9.5pt, leading: 1.18, balance: true}
                  - {text: "{{ flavor }}", style: flavor, balance: true}
                  - {use: card/stats, with: {stats: "{{ stats }}", color: "{{ shade }}"}}
          - {text: "{{ number }}", style: label, size: 9pt, color: "{{ ink }}", align: center, margin: {top: 2mm}}

parts:
  seal:
    params: {sign: , icon: }
    box:
      shape: circle
      size: 13mm
      background: gold
      border: 2pt paper
      stack:
        - if: icon
          icon: "{{ icon }}"
          size: 70%
          color: "{{ ink_on('gold') }}"
          else: {text: "{{ sign }}", style: title, size: 23pt, leading: 1, align: center, valign: middle, color: "{{ ink_on('gold') }}"}
