# A sheet under the poster's masthead.
body:
  gap: 4.5mm
  shrink_to: 9pt
  column:
    - use: masthead
    - columns: 2
      column_width: 62mm
      gap: "{{ '6mm' if size.height > mm(290) else '3.6mm' }} 7mm"
      flow: [{for: section in sections, use: section, with: {section: "{{ section }}"}}]
