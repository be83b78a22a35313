# The banner at the head of a chapter or a sheet. Its height is in millimetres.
params: {title: , kanji: , line: , height: 30}
box:
  keep_with_next: true
  keep_together: true
  height: "{{ height }}mm"
  background: ink
  radius: 1.5mm
  clip: true
  row:
    - width: fill
      padding: 0mm 2mm 0mm 6mm
      valign: middle
      gap: 0.5mm
      column:
        - {text: "{{ title }}", style: title, size: "{{ 25 if height > 24 else 21 }}pt", color: snow, wrap: false, shrink_to: 12pt}
        - {text: "{{ line }}", style: subtitle, color: frost, wrap: false, shrink_to: 9pt}
    - width: 27%
      stack:
        - {pattern: waves, size: 11mm, color: slate}
        - shape: circle
          size: "{{ height * 0.8 }}mm"
          background: accent
          stack:
            - {text: "{{ kanji }}", style: kanji, size: "{{ height * (1.45 if kanji | length == 1 else 0.9) }}pt", color: snow, valign: middle}
