# A word or a question on the front, and its meaning on the back. Every other field goes on the back too, since any of
# them may give the answer away.
drawn_for: poker landscape
theme:
  fonts: {body: Fira Sans}
  colors: {accent: "#1d6a8a"}
let:
  shade: "{{ legible(card.color or 'accent') }}"
  edge: "{{ size.safe + mm(1.4) }}"
  # A picture asks only where there are no words to do so.
  asking: "{{ [card.front_pictures | default(none), none if card.name else card.image] | flatten | select }}"
  cue: "{{ card.cue | default(none) }}"
  asked: "{{ (card.name or '') | string | length }}"
front:
  background: paper
  padding: "{{ size.safe + mm(0.4) }}"
  column:
    - height: fill
      border: "{{ pt(1.6) }} {{ shade }}"
      radius: 3mm
      padding: "{{ '1.4mm' if asking else '2mm 3mm' }}"
      valign: middle
      gap: 1.6mm
      shrink_to: "{{ pt(6) }}"
      column:
        - text: "{{ card.name }}"
          style: {font: display, bold: "{{ asked < 30 }}", leading: 1.18, balance: true, align: "{{ 'center' if asked < 220 else 'start' }}"}
          size: "{{ '11pt' if asking or asked > 150 else '46pt' if asked < 4 else '28pt' if asked < 15 else '20pt' if asked < 30 else '14pt' }}"
          shrink_to: "{{ pt(6) }}"
        - {if: not asked and not asking, text: "?", size: 40pt, color: "{{ shade }}", align: center}
        - {text: "{{ cue }}", size: 10.5pt, align: center, color: ink 80%}
        - {use: pictures, with: {files: "{{ asking }}"}}
        - if: not asking and asked < 150
          align: center
          valign: middle
          gap: 1.4mm
          margin: {top: 1mm}
          row:
            - {width: 9mm, height: "{{ pt(0.6) }}", background: "{{ shade }}"}
            - {shape: diamond, size: 1.8mm, background: "{{ shade }}"}
            - {width: 9mm, height: "{{ pt(0.6) }}", background: "{{ shade }}"}
back:
  let:
    # Only the back reads these, so that a deck with another back is told that they do not print.
    showing: "{{ [card.back_pictures | default(none), card.image if card.name] | flatten | select }}"
    reading: "{{ card.reading | default(none) }}"
    examples: "{{ [card.example | default(none), card.flavor, card.flavour | default(none)] | flatten | select }}"
    topics: "{{ [card.type, card.deck | default(none)] | flatten | select }}"
    others: >-
      {{ card | stats(but=['name', 'cue', 'text', 'reading', 'example', 'flavor', 'flavour', 'type', 'deck', 'image',
      'icon', 'color', 'front_pictures', 'back_pictures']) }}
    told: "{{ (card.text if card.text is not none else '') | string | length }}"
    load: "{{ told + [examples, others | map(attribute='value')] | flatten | join | length + (120 if showing else 0) }}"
    is_a_reminder: "{{ 0 < asked < 45 and '___' not in card.name | string }}"
  background: paper
  padding: "{{ edge }}"
  gap: 1.2mm
  column:
    - if: is_a_reminder or card.icon
      gap: 2mm
      valign: middle
      row:
        - {width: fill, height: "{{ pt(0.6) }}", background: "{{ shade }}"}
        - {icon: "{{ card.icon }}", size: 4mm, color: "{{ shade }}"}
        - {text: "{{ card.name if is_a_reminder }}", font: label, bold: true, size: 9pt, color: "{{ shade }}", align: center}
        - {width: fill, height: "{{ pt(0.6) }}", background: "{{ shade }}"}
      else: {height: "{{ pt(0.6) }}", background: "{{ shade }}"}
    - height: fill
      valign: middle
      gap: 1.4mm
      shrink_to: "{{ pt(6) }}"
      align: "{{ 'center' if told < 160 and load < 200 else 'start' }}"
      style: {size: 9pt, leading: 1.2, paragraph_gap: 0.4}
      column:
        - {text: "{{ reading }}", size: 12pt, color: "{{ shade }}", align: center}
        - text: "{{ card.text }}"
          balance: "{{ told < 160 }}"
          align: "{{ 'center' if told < 160 else 'start' }}"
          size: "{{ '20pt' if told < 26 and load < 100 else '14pt' if told < 70 else '11pt' if load < 260 else '9pt' }}"
          shrink_to: "{{ pt(6) }}"
        - {for: example in examples, text: "{{ example }}", italic: true, color: ink 80%}
        # A column that has only a number for its name prints with no label.
        - for: other in others
          if: other.name[:6] == 'field_'
          text: "{{ other.value }}"
          else: {text: "<label>{{ other.label }}</label> {{ other.value }}"}
        - {use: pictures, with: {files: "{{ showing }}"}}
    - {text: "{{ topics | join(' · ') }}", style: label, size: "{{ pt(6) }}", color: muted, align: center}

parts:
  pictures:
    params: {files: }
    box:
      if: files
      height: fill
      min_height: 12mm
      gap: 1.5mm
      row:
        - {for: file in files, image: "{{ file }}", fit: contain, width: fill, height: fill}
