body:
  height: fill
  gap: 3.5mm
  column:
    - use: masthead
    - gap: 6mm
      row:
        - {use: section, width: fill, with: {section: "{{ sections[0] }}"}}
        - width: 40mm
          border: 1.2pt ink
          column:
            - {height: fill, stack: [{icon: character, size: 30mm, anchor: bottom, color: ink 8%}]}
            - {text: Last known likeness, style: label, color: ink, background: hazard, align: center, padding: 1mm}
    - for: section in sections[1:]
      height: "fill {{ section.lines * 8 + (14 if section.heading else 4) }}"
      gap: 2mm
      column:
        - if: section.heading
          gap: 1.8mm
          valign: middle
          row:
            - {icon: "{{ section.icon }}", size: 5.2mm, color: accent}
            - {text: "{{ section.heading }}", style: heading}
        - height: fill
          gap: 6mm
          row:
            - {for: label in section.write, write: "{{ label }}", lines: "{{ section.lines }}", spacing: 7mm, width: fill, height: fill}
