# A sheet or booklet under the poster's masthead.
body:
  gap: 4.5mm
  shrink_to: 9pt
  column:
    - {use: marquee, with: {tall: "{{ component.booklet }}"}}
    - columns: 2
      column_width: 62mm
      gap: 3.6mm 7mm
      flow:
        - {for: section in sections, use: paged}
        - {if: component.booklet, use: credits, wide: true}
parts:
  paged:
    box:
      - page_break: "{{ section.new_page or false }}"
      - {use: section, with: {section: "{{ section }}"}}
