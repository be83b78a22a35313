params: {icon: , image: }
let:
  unit: "{{ min(size.width, size.height * 0.75) / 216 }}"  # a millimetre on a full-size page
box:
  background: ink
  color: snow
  clip: true
  stack:
    - {pattern: snow, size: "{{ unit * 40 }}", color: "{{ mix('ink', 'slate', 0.6) }}"}
    - {use: mountain, with: {width: "{{ unit * 260 }}"}, anchor: bottom, offset: [0mm, "{{ unit * 54 }}"]}
    - {use: sea, with: {depth: 5, wave: "{{ unit * 22 }}"}, anchor: bottom}
    - anchor: top
      offset: [0mm, "{{ unit * 26 }}"]
      width: 86%
      align: center
      gap: "{{ unit * 3 }}"
      column:
        - {text: 山の魔女, style: kanji, size: "{{ pt(unit * 10) }}", color: frost}
        - {text: "{{ game.title }}", style: title, size: "{{ pt(unit * 14) }}", color: snow}
        - {text: "A role-playing game by {{ game.credits.designer }}", style: label, size: 10pt, tracking: 18%, color: frost}
    - anchor: bottom
      offset: [0mm, "{{ unit * 16 }}"]
      width: 74%
      background: ink
      border: 0.6pt slate
      radius: 3mm
      padding: "{{ unit * 5 }}"
      column:
        - {text: "{{ game.description }}", italic: true, size: "{{ pt(max(9.5, unit * 4.3)) }}", align: center, balance: true}
