box:
  gap: 2.4mm
  column:
    - for: fate in fates
      gap: 3mm
      valign: middle
      row:
        - shape: circle
          size: 11mm
          background: accent
          stack:
            - {text: "{{ fate.kanji }}", style: kanji, size: 21pt, color: snow, valign: middle}
            - {if: not fate.kanji, icon: "{{ fate.icon }}", size: 7mm, color: snow}
        - {text: "{{ fate.name }}", bold: true, leading: 1.1, width: fill}
