# The style keys, rich text, and fitting.
words: &words The tide turns at dusk, and every boat comes home.
boxes:
  plain: {padding: 2mm, text: *words}
  font: {padding: 2mm, column: [{text: Fira Sans, font: Fira Sans}, {text: Cinzel, font: Cinzel}, {text: Label, font: label}]}
  size-and-color: {padding: 2mm, column: [{text: AVATAR fig, size: 16pt, color: crimson}, {text: Six points, size: 6pt}]}
  bold-and-italic: {padding: 2mm, column: [{text: Bold, bold: true}, {text: Italic *not*, italic: true}, "***Both*** and none"]}
  see-through: {stack: [{height: 2mm, width: 100%, background: black}, {text: Mist, size: 28pt, color: "#e0202080", at: 50% 50%}]}
  leading: {padding: 2mm, text: *words, size: 8pt, leading: 2}
  tracking: {padding: 2mm, text: Official fine, tracking: 20%}
  align-start: {padding: 2mm, text: *words, align: start, valign: bottom}
  align-left: {padding: 2mm, text: مرحبا بالعالم, align: left}
  align-center: {padding: 2mm, text: *words, align: center, valign: middle}
  align-right: {padding: 2mm, text: *words, align: right}
  align-justify: {padding: 2mm, text: *words, align: justify}
  case: {padding: 2mm, column: [{text: Straße, case: upper}, {text: QUIET, case: lower}, {text: As Typed, case: typed}]}
  features: {padding: 2mm, column: [{text: Caps 1234, features: [smcp, onum]}, {text: AVA fi 1234, features: [-kern, -liga]}]}
  hyphenate: {padding: 2mm, text: An extraordinarily uncharacteristic misunderstanding, hyphenate: true}
  language: {padding: 2mm, text: Die Donaudampfschifffahrtsgesellschaft, hyphenate: true, language: de}
  balance: {padding: 2mm, text: The tide turns at dusk once more, balance: true}
  wrap-off: {padding: 2mm, text: This line stays whole however long, wrap: false, shrink_to: 6pt}
  paragraph-gap: {padding: 2mm, text: "One\nline more\n\nTwo", paragraph_gap: 1.5}
  outline: {padding: 2mm, background: wheat, text: Wax on, size: 22pt, color: white, outline: 2pt navy}
  style: {padding: 2mm, column: [{text: Heading, style: heading}, {text: Label, style: [label, {color: teal}]}]}
  inherited: {padding: 2mm, color: teal, bold: true, align: right, column: [Outer, {column: [Inner, {text: Own, color: red}]}]}
  lists: {padding: 2mm, column: [{text: "- Draw\n- Play a card that is in your hand\n\n1. Rest", size: 8pt}]}
  inline-icons: {padding: 2mm, text: "Pay 2 <coin>, gain <heart>.", color: maroon}
  fallback: {padding: 2mm, text: "Żółć Жук ★ ♠ → ⚀", font: Cinzel}
  right-to-left: {padding: 2mm, text: مَرْحَبًا 12 بالعالم, size: 13pt}
  tags: {padding: 2mm, text: "<u>Under</u> <s>out</s> 10<sup>2</sup> H<sub>2</sub>O <label>Tag</label><br>&mdash;"}
  numbered-icons: {padding: 2mm, text: "Pay <plain-circle number=2> or <heart number=10 color=navy>.", size: 12pt}
  nested-lists: {padding: 2mm, text: "- Draw\n  - one\n    1. card\n- Rest", size: 8pt}
  heading-and-table: {padding: 2mm, text: "## Loot\n| d6 | Gold |\n|:-:|--:|\n| 1 | 5 |\n| 2–6 | 120 |", size: 8pt}
  around: {padding: 2mm, text: *words, size: 9pt, around: {size: 7mm, background: teal, margin: {right: 1mm}}}
  arc: {stack: [{size: 20mm, stack: [{arc: Over the top}, {arc: and under, side: bottom}]}]}
  diagram: {padding: 2mm, diagram: "[i]=[w]\n[m]=[l]", size: 9pt}
  direction: {padding: 2mm, direction: rtl, gap: 2mm, row: [One, Two]}
  shrink: {padding: 2mm, text: *words, size: 20pt, shrink_to: 6pt}
builds:
  shrink-together: {component: together, options: {target: single}, turn: 270}
files:
  together.yaml: {size: 36x24mm, template: together, cards: [Short, *words]}
  templates/together.yaml:
    front: {padding: 2mm, text: "{{ card.name }}", size: 20pt, shrink_to: 6pt, shrink_together: true}
