# The back of every card: the mountain by night. Nothing here may depend on the card.
drawn_for: index-3x5
params: {text: "", sky: ink, sun: accent, rock: slate, water: ink, foam: slate, lettering: snow, flakes: frost}
back:
  background: "{{ sky }}"
  stack:
    - {pattern: snow, size: 25.4mm, color: "{{ mix(sky, flakes, 0.25) }}"}
    - use: mountain
      with: {width: "{{ mm(128) * size.scale }}", rock: "{{ rock }}", sun: "{{ sun }}"}
      anchor: bottom
      offset: 0mm 36mm
    - {use: sea, with: {depth: 7, water: "{{ water }}", foam: "{{ foam }}"}, anchor: bottom}
    - anchor: bottom
      offset: 0mm 13mm
      background: "{{ water }}"
      border: "0.6pt {{ foam }}"
      radius: 8mm
      height: 16mm
      width: 50mm
      valign: middle
      align: center
      gap: 0.6mm
      color: "{{ lettering }}"
      column:
        - {text: "{{ text }}", style: title, size: 17pt, case: upper, tracking: 16%}
        - {text: "{{ game.title }}", style: label, size: 7pt, color: "{{ lettering }}"}
