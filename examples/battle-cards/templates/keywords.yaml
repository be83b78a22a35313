# The glossary as a reference card.
page:
  background: dark
  padding: 3.6mm
  stack:
    - {background: paper, border: 1pt gold, radius: 2mm, padding: 3mm, stack: [{slot: true}]}
body:
  height: fill
  spread: true
  column:
    - align: center
      column:
        - {text: "{{ component.title }}", style: heading, size: 15pt}
        - {text: "{{ component.subtitle }}", style: flavor}
    - for: row in rows
      column:
        - {text: "{{ row.name }}", style: label}
        - {text: "{{ row.reminder }}", size: 9pt, leading: 1.1}
