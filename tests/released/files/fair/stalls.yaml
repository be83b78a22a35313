template: stall
with: {warning: Closed at dawn}
generate: {district: districts}
fields:
  name: {compute: "{{ card.district }} Stall"}
  text: {type: rich, default: Open one stall.}
  might: {type: int, compute: card.district.wealth + 1}
cards:
  - district: Old Town
    text: An extraordinarily comprehensive assortment of lanterns, ribbons and other **indispensable** things, each of them wrapped in paper and sold at twice its worth to anybody who stops to look at it for long.
