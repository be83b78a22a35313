body:
  gap: 3.5mm
  shrink_to: 9pt
  style: {size: 9.5pt, leading: 1.2}
  column:
    - use: chapter
      with: {title: "{{ component.title }}", kanji: 信, line: "", height: 18}
    - columns: 2
      gap: 2.6mm 7mm
      flow: [{for: section in sections, use: section, with: {section: "{{ section }}"}}]
