# A block of code in Markdown whose lines make a drawing or a table. Each letter of this part keeps to its column.
params: {text: }
box: {text: "{{ text }}", font: label, size: 8.5pt, leading: 1.2}
