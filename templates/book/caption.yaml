# The line over a table in Markdown, or over words that a screen would fold away.
params: {text: , align: start}
box: {text: "{{ text }}", style: label, align: "{{ align }}", keep_with_next: true, margin: {top: 1mm}}
