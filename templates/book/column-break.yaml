# \column in Markdown. A break inside a box of the flow starts a column, where one directly in it starts a page.
box:
  column: [page_break: true]
