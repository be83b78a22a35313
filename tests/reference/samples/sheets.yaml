# What happens only from page to page.
builds:
  page-breaks: {component: breaks, options: {target: shop, paper: a4}, file: breaks*.pdf}
  long-table: {component: long, options: {target: shop, paper: a4}, file: long*.pdf}
files:
  breaks.yaml: {size: 45x40mm, template: breaks, sections: [Breaks]}
  long.yaml: {size: 45x40mm, template: long, sections: [Long]}
  templates/breaks.yaml:
    page: &page
      padding: 4mm
      column: [{slot: true}, {text: "{{ page.number }} of {{ page.count }}", size: 6pt, align: right}]
    body:
      column:
        - {height: 22mm, background: wheat}
        - {text: Kept with the next, keep_with_next: true}
        - {height: 14mm, background: teal}
        - {keep_together: true, column: [Kept, together, whole]}
        - page_break: true
        - {write: Notes, lines: 7, spacing: 5mm}
  templates/long.yaml:
    page: *page
    body:
      stripe: wheat
      table: [{header: true, bold: true, cells: [Roll, Gold]}, {for: n in range(6), cells: ["{{ n }}", "{{ n * n }}"]}]
