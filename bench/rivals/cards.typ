// Nine poker cards to a Letter page: a frame, a coloured title bar, a cost on a disc, and three texts.
#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(size: 9pt)
#set par(leading: 5.2pt)

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let face(card) = box(width: 2.5in, height: 3.5in, {
  at(4, 4, rect(width: 172pt, height: 244pt, radius: 9pt, stroke: 1pt))
  at(10, 10, rect(width: 160pt, height: 28pt, fill: rgb(card.color)))
  at(14, 20, text(size: 10pt, fill: white, weight: "bold", card.name))
  let cost = align(center + horizon, text(size: 10pt, weight: "bold", str(card.cost)))
  at(146, 14, circle(radius: 10pt, inset: 0pt, fill: white, stroke: 1pt, cost))
  at(12, 46, text(size: 8pt, card.type))
  at(12, 65, block(width: 156pt, card.text))
  at(12, 230, text(size: 8pt, style: "italic", card.flavor))
})

#for sheet in json("deck.json").chunks(9) {
  pagebreak(weak: true)
  grid(columns: 3, ..sheet.map(face))
}
