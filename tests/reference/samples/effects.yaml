# Soft edges, outlines of any shape, overlaps and codes.
boxes:
  shadow: {stack: [{size: 13mm, radius: 2mm, background: wheat, shadow: 1mm 1mm 1.5mm}]}
  text-shadow: {background: steelblue, stack: [{text: Dusk, size: 26pt, color: white, shadow: 0.8mm black, at: 50% 50%}]}
  glow: {background: navy, stack: [{icon: flame, size: 14mm, color: white, glow: 2mm gold}]}
  fade-out: {background: wheat, stack: [{image: art/flag.jpg, size: 18mm, fade_out: right 70%}]}
  fade-out-edges: {stack: [{shape: rectangle, margin: 2mm, background: teal, fade_out: edges}]}
  icon-as-shape: {stack: [{image: art/flag.jpg, size: 18mm, shape: hearts}]}
  path-as-shape: {stack: [{width: 26mm, height: 12mm, shape: M0 0H10L8 5L10 10H0Z, background: wheat, border: 1pt navy}]}
  overlap: {padding: 3mm, column: [{height: 9mm, background: teal}, {height: 9mm, margin: -4mm 5mm 0mm, background: gold}]}
  qr: {background: wheat, stack: [{qr: https://example.org, size: 19mm}]}
  barcode: {background: wheat, stack: [{barcode: "9780306406157", width: 31mm, height: 16mm}]}
builds:
  continued: {component: continued, options: {target: single}}
  booklet: {component: booklet, options: {target: shop, paper: a4}, file: booklet*.pdf}
files:
  continued.yaml:
    size: 30x34mm
    template: continued
    overflow: cards
    cards: [{name: Tide, text: "The tide turns at dusk, and every boat comes home. Each pays its dues, and then it rests till dawn."}]
  templates/continued.yaml:
    theme: {colors: {accent: maroon}}
    front: {padding: 2.5mm, column: [{text: "{{ card.name }}", style: heading}, {text: "{{ card.text }}", continues: true}]}
  booklet.yaml: {size: 45x60mm, template: booklet, booklet: true, sections: [Setup]}
  templates/booklet.yaml:
    cover: {background: teal, padding: 6mm, text: Front, color: white}
    back_cover: {background: navy, padding: 6mm, text: Back, color: white}
    spare: Spare
    page: {padding: 6mm, column: [{slot: true}]}
    body:
      column:
        - {bookmark: [Setup], title: Setup, level: 1, id: start}
        - {link: [To the start], to: "#start"}
