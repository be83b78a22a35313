# A block of code in Markdown whose lines make a drawing or a table.
params: {text: }
box: {diagram: "{{ text }}", font: label, size: 8.5pt, leading: 1.2}
