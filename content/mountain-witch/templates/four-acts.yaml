box:
  gap: 2.5mm
  margin: 1mm 0mm 2mm
  column:
    - for: act in acts
      gap: 5mm
      keep_together: true
      valign: middle
      row:
        - shape: circle
          size: 17mm
          background: "{{ mix('frost', 'ink', (0.0 if loop.first else loop.index / (acts | length))) }}"  # darker with each Act
          stack: [{text: "{{ act.kanji }}", style: kanji, size: 29pt, color: "{{ 'ink' if loop.first else 'snow' }}", valign: middle}]
        - width: fill
          gap: 0.6mm
          column:
            - {text: "Act {{ loop.index }} · {{ act.name }}", style: heading}
            - text: "{{ act.text }}"
