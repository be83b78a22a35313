# The rules: a cover, then chapters that each open a page.
body:
  column:
    - use: title-page
    - columns: 2
      column_width: 62mm
      gap: "{{ '6.5mm' if size.height > mm(290) else '4.8mm' }} 8mm"
      style:
        size: "{{ '10pt' if size.width < mm(170) else '11pt' }}"
        leading: "{{ 1.36 if size.height > mm(290) else 1.26 }}"
      flow:
        - {for: section in sections, use: paged-section}
        - {use: credits, wide: true}
parts:
  paged-section:
    box:
      - page_break: "{{ section.new_page or false }}"
      - {use: section, keep_together: "{{ size.width > mm(170) }}", with: {section: "{{ section }}"}}
