title: Ruler
size: 6.75x1.75in
shape: rectangle
template: sea-ruler
count: 1
fields:
  name: text
  inches: {type: int, min: 1}
  text: rich
rules:
  - name: reaches-a-six
    each: card.inches == 6
    message: The ship moves 1d6 inches, so the ruler is 6 inches long.
tokens:
  - name: Iceship ruler
    inches: 6
    text: Instead of narrating, push the ice cube **1d6 inches**. Hurry. It’s melting.
