drawn_for: poker
params: {warning: Open}
front:
  background: paper
  stack:
    - {pattern: meander, size: fit, height: 5mm, anchor: top, color: accent}
    - {line: [0% 96%, 100% 96%], border: 0.5pt rule dotted}
    - {path: M0 10 L5 0 L10 10 Z, view: [10, 10], size: 3mm, at: 50% 96%, rotate: 180, background: accent 40%}
    - padding: 7mm 5mm 6mm
      gap: 1.2mm
      column:
        - valign: middle
          row:
            - {text: "{{ card.name }}", style: heading, width: fill, shrink_to: 8pt, case: upper}
            - {use: badge, with: {text: "{{ card.might }}"}}
        - rule: 0.5pt accent dashed
        - {text: "{{ card.text }}", height: 14mm, shrink_to: 6pt, align: justify, hyphenate: true, language: en}
        - columns: 4
          gap: 1mm
          grid:
            - {for: "suit in ['heart', 'spade']", icon: "{{ suit }}", size: 5mm}
            - {image: art/glow.png, size: 5mm, fit: contain}
            - {shape: star, size: 5mm, background: {fade: [gold, orange], angle: radial}}
        - row_rules: 0.4pt rule
          stripe: tint
          table:
            - {header: true, bold: true, cells: [Roll, Result]}
            - cells: [1–3, Miss]
        - {write: Owner, value: "{{ card.district }}", if: card.might > 2, else: {tick: Spent}}
        - space: fill
        - {track: 5, filled: "{{ card.might }}", marked: 5, size: 4mm}
back:
  background: {fade: [dark, accent], angle: 160}
  stack:
    - {pattern: scales, color: white, opacity: 20%}
    - {image: art/dusk.jpg, size: 30mm, shape: circle, clip: true, focus: 30% 20%, at: 50% 30%}
    - {use: notice, with: {title: "{{ warning }}"}, content: [Come back tonight.], width: 44mm, at: 50% 70%, rotate: -6}
parts:
  notice:
    params: {title: }
    box:
      background: "#ffffffcc"
      border: 1pt gold
      radius: 2mm
      padding: 3mm
      column:
        - {text: "{{ title }}", features: [smcp], color: "{{ legible('gold') }}", outline: 0.5pt white}
        - slot: true
