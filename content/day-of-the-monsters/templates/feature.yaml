# A sheet or booklet under the poster's masthead.
body:
  gap: 4.5mm
  shrink_to: 9pt
  column:
    - if: component.booklet
      use: masthead
      with: {title: "{{ game.title }}", kicker: "{{ component.title }}", tall: true}
      else: {use: masthead}
    - columns: 2
      column_width: 62mm
      gap: "{{ '6mm' if size.height > mm(290) else '3.6mm' }} 7mm"
      flow:
        - {for: section in sections, use: paged}
        - {if: component.booklet, use: credits, wide: true}
parts:
  paged:
    box:
      - page_break: "{{ section.new_page or false }}"
      - {use: section, with: {section: "{{ section }}"}}
