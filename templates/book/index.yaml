# Each term that is marked as [term](index:), with its pages.
box:
  columns: 3
  column_width: 34mm
  gap: 0.5mm 6mm
  style: {size: 9.5pt, leading: 1.2}
  flow:
    - for: entry in book_index
      to: "#page-{{ entry.pages[0] }}"
      link: ["{{ entry.term }}, **{{ entry.pages | join(', ') }}**"]
