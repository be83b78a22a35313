# The banner at the head of a chapter or a sheet.
params: {title: , kanji: , line: , height: 27mm}
box:
  keep_with_next: true
  keep_together: true
  height: "{{ height }}"
  background: ink
  radius: 1.5mm
  clip: true
  row:
    - width: fill
      padding: 0mm 2mm 0mm 6mm
      valign: middle
      gap: 0.5mm
      column:
        - {text: "{{ title }}", style: title, size: 23pt, color: snow, wrap: false, shrink_to: 12pt}
        - {text: "{{ line }}", style: subtitle, color: frost, wrap: false, shrink_to: 9pt}
    - width: 27%
      stack:
        - {pattern: waves, size: 11mm, color: slate}
        - shape: circle
          height: 80%
          width: 100%
          stack:
            - {shape: circle, background: accent}
            - {text: "{{ kanji }}", style: kanji, size: "{{ '36pt' if kanji | length == 1 else '22pt' }}", color: snow, valign: middle, shrink_to: 14pt}
