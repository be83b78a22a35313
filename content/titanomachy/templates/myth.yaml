box:
  gap: 2.5mm
  column:
    - for: verse in myth
      keep_together: true
      gap: 3mm
      row:
        - {text: "{{ loop.index }}", font: display, bold: true, size: 20pt, leading: 1, color: clay, width: 6mm, align: center}
        - width: fill
          column:
            - "{{ verse.text }}"
            - {text: "{{ verse.question }}", italic: true, color: accent}
