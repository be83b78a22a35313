box:
  gap: 2.5mm
  column:
    - {text: This is how the priests tell it. The questions are the ones they dislike., keep_with_next: true}
    - for: verse in myth
      keep_together: true
      gap: 3mm
      row:
        - {text: "{{ loop.index }}", font: display, bold: true, size: 20pt, leading: 1, color: clay, width: 6mm, align: center}
        - width: fill
          column:
            - "{{ verse.text }}"
            - {text: "{{ verse.question }}", italic: true, color: accent}
