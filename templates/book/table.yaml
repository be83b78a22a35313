# A table in Markdown. Its header repeats on each page.
params: {head: , rows: [], align: }
box:
  style: [table, "{{ {'size': '8pt'} if component.is_paged else 'table' }}"]
  cell_padding: "{{ '0.4mm 1.5mm' if component.is_paged else none }}"
  row_rules: 0.4pt rule
  stripe: tint
  margin: 0.8mm 0mm
  table:
    - if: head | select | length
      header: true
      background: dark
      valign: bottom
      cells:
        - {for: cell in head, text: "{{ cell }}", style: label, tracking: 5%, color: "{{ ink_on('dark') }}", align: "{{ align[loop.index0] }}"}
    - for: row in rows
      cells:
        - {for: cell in row, text: "{{ cell }}", align: "{{ align[loop.index0] }}"}
