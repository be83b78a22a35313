# What a file of sections gets when it names no template.
params:
  columns: "{{ 2 if component.booklet else 1 }}"
  icon: emblem
  folded_size:   # the type's size in a booklet that is folded to half size
body:
  gap: 4.5mm
  shrink_to: 9pt
  column:
    - if: component.booklet
      use: masthead
      with: {title: "{{ game.title }}", kicker: "{{ component.title if component.title != game.title else '' }}", icon: "{{ icon }}", tall: true}
      else: {use: masthead, with: {icon: "{{ icon }}"}}
    - columns: "{{ columns }}"
      column_width: "{{ '62mm' if columns < 3 else '48mm' }}"
      gap: 3.6mm 7mm
      style: {size: "{{ folded_size if component.booklet and size.width < mm(170) else none }}"}
      flow:
        - {if: component.contents | default(false), use: book/contents, wide: true}
        - for: section in sections
          use: paged-section
        - {if: component.booklet, use: credits, wide: true, margin: {top: 2mm}}

parts:
  paged-section:
    box:
      - page_break: "{{ section.new_page or false }}"
      - {use: section, with: {section: "{{ section }}"}}
