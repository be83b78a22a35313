# One line for each effect or ability, and the card's emblem in the room that is left.
params: {label: Effect, count: 1, written: [], icon: emblem}
box:
  height: fill
  gap: 1.4mm
  column:
    - for: at in range(count)
      write: "{{ label }} {{ at + 1 if count > 1 }}"
      spacing: 7mm
      value: "{{ written[at] | default(none) }}"
    - if: count < 3
      height: fill
      valign: middle
      align: center
      column:
        - valign: middle
          align: center
          gap: 3mm
          color: accent 22%
          row:
            - {text: ✦, size: 9pt}
            - {icon: "{{ icon }}", size: "{{ '17mm' if count == 1 else '8mm' }}"}
            - {text: ✦, size: 9pt}
