# The line over a table in Markdown, or over words that a screen would fold away.
params: {text: }
box: {text: "{{ text }}", style: label, keep_with_next: true, margin: {top: 1mm}}
