# A table in Markdown. Its header repeats on each page, with any second row of it, which is "subhead".
# "joined" lists for each row, the header's too, the columns that the cell before goes on into.
params: {head: , subhead: , rows: [], align: , joined: }
let:
  heads: "{{ [head, subhead] | select | list }}"
box:
  style: [table, "{{ {'size': '8pt'} if component.is_paged else 'table' }}"]
  cell_padding: "{{ '0.4mm 1.5mm' if component.is_paged else none }}"
  row_rules: 0.4pt rule
  stripe: tint
  margin: 0.8mm 0mm
  table:
    - for: titles in heads
      if: titles | select | length
      header: true
      joined: "{{ joined[loop.index0] if joined else none }}"
      background: dark
      valign: bottom
      cells:
        - {for: cell in titles, text: "{{ cell }}", style: label, tracking: 5%, color: "{{ ink_on('dark') }}", align: "{{ align[loop.index0] }}"}
    - for: row in rows
      joined: "{{ joined[loop.index0 + heads | length] if joined else none }}"
      cells:
        - {for: cell in row, text: "{{ cell }}", align: "{{ align[loop.index0] }}"}
