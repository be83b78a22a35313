# The verses on one tablet where the page is broad enough, and otherwise one under another.
let: {is_broad: "{{ size.width > mm(170) }}"}
box:
  gap: 2mm
  column:
    - {text: This is how the priests tell it. The questions are the ones they dislike., keep_with_next: true}
    - if: is_broad
      keep_together: true
      background: tint
      column:
        - columns: 2
          gap: 2.5mm 6mm
          padding: 3.5mm 4mm
          grid:
            - {for: verse in myth, use: verse, with: {verse: "{{ verse }}", place: "{{ loop.index }}"}}
        - {use: key-band, with: {height: 4mm}}
      else:
        gap: 2.5mm
        column:
          - {for: verse in myth, use: verse, with: {verse: "{{ verse }}", place: "{{ loop.index }}"}}
parts:
  verse:
    params: {verse: , place: }
    box:
      keep_together: true
      gap: 2mm
      row:
        - {text: "{{ place }}", font: display, bold: true, size: 20pt, leading: 1, color: accent, width: 6mm, align: center}
        - width: fill
          column:
            - "{{ verse.text }}"
            - {text: "{{ verse.question }}", italic: true, color: accent}
