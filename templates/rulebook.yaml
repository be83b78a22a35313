# What Markdown gets when it names no template. As a booklet, it has covers, running heads and facing pages.
params:
  columns: 2
  icon: emblem
  image:              # a picture that fills the front cover
  covers: "{{ component.booklet }}"
  chapter_pages: false  # whether each chapter starts a page
  type_size: "{{ '9pt' if component.is_paged else '10.5pt' }}"   # Homebrewery's pages were filled with small type
  folded_size: "{{ '9pt' if component.is_paged else '10pt' }}"   # the type's size on a page of half the size
  smallest_size: "{{ '8pt' if component.is_paged else '9pt' }}"  # what the type may shrink to, to save a sheet that would be mostly spare
let:
  is_small: "{{ size.width < mm(170) }}"
  places_contents: "{{ sections | selectattr('use', '==', 'book/contents') | length > 0 }}"
  needs_contents: "{{ book_headings | length >= 10 and not (component.has_typed_contents or component.is_paged) }}"
  lists_contents: "{{ not places_contents and (needs_contents if component.contents is none else component.contents) }}"

cover: {if: covers, use: book/cover, with: {icon: "{{ icon }}", image: "{{ image }}"}}
back_cover: {if: covers, use: book/back-cover, with: {icon: "{{ icon }}"}}
page: {if: component.booklet, use: book/page, content: [slot: true], else: {use: page, content: [slot: true]}}
spare: {if: covers, use: book/notes}
body:
  columns: "{{ columns }}"
  column_width: "{{ '62mm' if columns < 3 else '48mm' }}"
  gap: 1.7mm 8mm
  shrink_to: "{{ smallest_size }}"
  style: {size: "{{ folded_size if is_small else type_size }}"}
  flow:
    - {if: not covers, use: masthead, with: {icon: "{{ icon }}"}, margin: {bottom: 2mm}}
    - {if: lists_contents, use: book/contents, wide: true, margin: {bottom: 4mm}}
    - {for: section in sections, use: block}
    - {if: component.booklet and not covers, use: credits, wide: true, margin: {top: 2mm}}

parts:
  block:
    box:
      - if: section.new_page or (chapter_pages and section.use == 'book/heading' and section.with.level == 1)
        page_break: true
      - {if: section.heading or section.subheading, space: "{{ '1.6mm' if section.heading else '0.3mm' }}", keep_with_next: true, wide: "{{ section.wide or false }}"}
      - {if: section.wide and section.use != 'book/heading' and not section.heading, space: 0.5mm, keep_with_next: true, wide: true}
      - if: section.heading or section.subheading or section.icon or section.note or section.image or section.table
          or section.write or section.lines or section.ticks or (section.text and (section.use or section.wide))
        use: section
        with: {section: "{{ section }}"}
        else:
          - {if: section.use, use: "{{ section.use }}", with: "{{ section.with }}", wide: "{{ section.wide or false }}"}
          - {if: section.text, text: "{{ section.text }}"}
      - {if: "section.wide and section.use not in ['book/heading', 'book/caption', 'book/anchor']", space: 1mm, wide: true}
