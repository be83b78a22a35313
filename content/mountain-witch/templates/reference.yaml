body:
  gap: 3mm
  style: {size: 9pt, leading: 1.18}
  column:
    - use: chapter
      with: {title: "{{ component.title }}", kanji: 信, line: "", height: 15mm}
    - columns: 2
      gap: 2mm 7mm
      flow: [{for: section in sections, use: section, with: {section: "{{ section }}"}}]
