# A panel for each effect or ability. They share the room that is left, so a lone one has more lines.
params: {label: Effect, count: 1, written: []}
box:
  height: fill
  gap: 1.2mm
  column:
    - for: at in range(count)
      height: fill
      background: tint
      column:
        - {text: "{{ label }} {{ at + 1 if count > 1 }}", style: label, padding: 0.7mm 1.5mm 0mm}
        - if: written[at] | default(none)
          text: "{{ written[at] }}"
          padding: 0mm 1.5mm
          else: {write: "", spacing: 7mm, height: fill}
