params: {quick: false}
box:
  gap: 0.7mm
  column:
    - {for: term in glossary, if: term.quick or not quick, text: "**{{ term.name }}.** {{ term.text }}", keep_together: true}
