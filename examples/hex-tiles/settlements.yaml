# A camp on one side, and a town on the other.
size: 1in
template: counter
with: {front_icon: camping-tent, front_text: Camp, back_icon: village, back_text: Town}
count: 6 * players
copies: 6
generate:
  crew: crews[:players]
fields:
  name: {compute: "{{ card.crew }} settlement"}
tokens: []
