# Forty spaces that wind down the card in five rows.
page:
  background: {fade: ["#2a7c9c", dark], angle: radial}
  stack:
    - {pattern: waves, size: 16mm, color: "#ffffff1c"}
    - {margin: 5mm, border: 1.2pt gold, radius: 3mm, stack: [{slot: true}]}
body:
  height: fill
  stack:
    - anchor: top
      offset: 0mm 5mm
      gap: 5mm
      valign: middle
      row:
        - {use: rose, size: 18mm}
        - {text: "{{ game.title }}", style: title, size: 30pt, color: paper, tracking: 6%}
        - {text: "{{ component.title }}", style: label, size: 11pt, color: gold}
    - margin: 39mm 22mm 17mm
      stack:
        - {path: M0 0 H7 Q7.9 0.5 7 1 H0 Q-0.9 1.5 0 2 H7 Q7.9 2.5 7 3 H0 Q-0.9 3.5 0 4 H7, view: [7, 4], border: 3pt gold}
        - for: score in range(40)
          let:
            line: "{{ score // 8 }}"
            along: "{{ 7 - score % 8 if line is odd else score % 8 }}"
          at: "{{ along * 100 / 7 }}% {{ line * 25 }}%"
          size: 25.4mm
          shape: circle
          background: "{{ 'gold' if score % 5 == 0 else 'paper' }}"
          border: 1.2pt dark
          stack:
            - {shape: circle, margin: 1mm, border: 0.5pt accent}
            - {text: "{{ score }}", font: Kaisei Decol, bold: true, size: 24pt, color: dark, at: 50% 50%}
