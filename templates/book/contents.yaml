# The book's two highest levels of heading, each with its page.
params: {title: Contents, levels: 2, columns: }
let:
  top: "{{ book_headings | map(attribute='level') | min if book_headings else 1 }}"
  listed: "{{ book_headings | selectattr('level', '<', top + levels) }}"
  is_flat: "{{ listed | selectattr('level', '>', top) | length == 0 }}"
box:
  gap: 1.8mm
  column:
    - {text: "{{ title }}", style: heading, keep_with_next: true}
    - columns: "{{ columns or (2 if size.width < mm(170) else 3) }}"
      column_width: 45mm
      gap: 0.5mm 7mm
      style: {size: 9.5pt, leading: 1.2}
      flow:
        - {for: heading in listed, use: entry}
parts:
  entry:
    let: {is_top: "{{ heading.level == top and not is_flat }}"}
    box:
      - {if: is_top, space: 0.8mm, keep_with_next: true}
      - to: "#{{ heading.id }}"
        keep_with_next: "{{ is_top and not loop.last and listed[loop.index].level > top }}"
        margin: {left: "{{ '3mm' if heading.level > top + 1 else '0mm' }}"}
        bold: "{{ is_top }}"
        color: "{{ 'accent' if is_top else 'ink' }}"
        link:
          - gap: 1.2mm
            valign: bottom
            row:
              - "{{ heading.title }}"
              - {width: fill, padding: {bottom: 1.1mm}, column: [rule: 0.7pt rule dotted]}
              - {text: "{{ heading.page }}", wrap: false}
