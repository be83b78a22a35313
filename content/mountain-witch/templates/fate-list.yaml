box:
  gap: 1.6mm
  column:
    - for: fate in fates
      gap: 3mm
      valign: middle
      row:
        - shape: circle
          size: 9mm
          background: accent
          stack:
            - {text: "{{ fate.kanji }}", style: kanji, size: 17pt, color: snow, valign: middle}
            - {if: not fate.kanji, icon: "{{ fate.icon }}", size: 6mm, color: snow}
        - {text: "{{ fate.name }}", bold: true, leading: 1.1, width: fill}
