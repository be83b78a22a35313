# One section of a sheet or booklet.
params: {section: }
box:
  wide: "{{ section.wide or false }}"
  gap: 1.8mm
  column:
    - if: section.heading
      keep_with_next: true
      gap: 0.9mm
      title: "{{ section.heading if component.booklet or component.contents | default(false) }}"
      id: "{{ section.heading }}"
      level: 2
      bookmark:
        - gap: 1.8mm
          valign: middle
          row:
            - {icon: "{{ section.icon }}", size: 5.2mm, color: accent}
            - {text: "{{ section.heading }}", style: heading, width: fill}
        - rule: 0.5pt rule
    - if: section.subheading
      keep_with_next: true
      title: "{{ section.subheading if component.booklet or component.contents | default(false) }}"
      id: "{{ section.subheading }}"
      level: 3
      bookmark:
        - gap: 1.5mm
          valign: middle
          row:
            - {if: not section.heading, icon: "{{ section.icon }}", size: 4.2mm, color: accent}
            - {text: "{{ section.subheading }}", style: subheading, width: fill}
    - {if: not (section.heading or section.subheading), icon: "{{ section.icon }}", size: 10mm, color: accent, keep_with_next: true}
    - text: "{{ section.text }}"
      # A few lines that lead into a table or a figure stay with it.
      keep_with_next: "{{ (section.text or '') | string | length < 240 if section.table or section.use else false }}"
    - if: (section.image or '')[:5] == 'card:'
      use: book/figure
      with: {image: "{{ section.image }}"}
      else: {image: "{{ section.image }}", fit: contain}
    - if: section.table
      use: data-table
      with: {rows: "{{ components[section.table] }}", columns: "{{ section.columns }}"}
    - {if: section.use, use: "{{ section.use }}", with: "{{ section.with }}"}
    - for: label in section.write
      write: "{{ label }}"
      lines: "{{ section.lines or 1 }}"
    - {if: section.lines and not section.write, write: "", lines: "{{ section.lines }}"}
    - for: label in section.ticks
      tick: "{{ label }}"
    - if: section.note
      use: panel
      margin: {top: "{{ '1mm' if section.text or section.use else '0mm' }}"}
      content: [{text: "{{ section.note }}"}]
