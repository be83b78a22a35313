# A booklet's front cover, which runs to the edges: the theme's pattern and emblem, or a picture.
params: {icon: emblem, image: }
let:
  unit: "{{ min(size.width, size.height * 0.75) / 216 }}"   # a millimetre on a full-size page
  ink: "{{ ink_on('dark') }}"
box:
  background: dark
  color: "{{ ink }}"
  column:
    - height: fill
      stack:
        - if: image
          image: "{{ image }}"
          else:
            - {pattern: "{{ theme.pattern }}", color: "{{ mix('dark', ink, 0.2) }}"}
            - shape: circle
              size: "{{ unit * 92 }}"
              background: paper
              border: "{{ pt(unit * 3) }} dark"
              padding: "{{ unit * 14 }}"
              stack: [{icon: "{{ icon }}", color: "{{ legible('dark') }}"}]
    - {rule: "{{ pt(unit * 1.2) }} {{ ink }}"}
    - padding: ["{{ unit * 20 }}", "{{ unit * 22 }}", "{{ unit * 26 }}"]
      gap: "{{ unit * 5 }}"
      align: center
      column:
        - {text: "{{ game.title }}", style: title, size: "{{ pt(max(unit * 16, 14)) }}", color: "{{ ink }}", shrink_to: 12pt}
        - {if: component.title != game.title, text: "{{ component.title }}", style: label, size: "{{ pt(max(unit * 4.6, 8)) }}", tracking: 20%, color: "{{ ink }}"}
        - {text: "{{ component.subtitle }}", style: subtitle, size: "{{ pt(max(unit * 4.8, 9)) }}", color: "{{ ink }}", balance: true}
        - {if: game.credits.designer, text: "by {{ game.credits.designer }}", italic: true, size: "{{ pt(max(unit * 4.8, 9)) }}"}
        - {if: not game.credits.designer, text: "{{ component.author | default(none) }}", italic: true, size: "{{ pt(max(unit * 4.8, 9)) }}"}
        - {text: "{{ component.date | default(none) }}", size: "{{ pt(max(unit * 3.8, 8)) }}"}
