# Paragraphs that are centred or set to the right, as by <p align="center"> in Markdown.
params: {text: , align: center}
box: {text: "{{ text }}", align: "{{ align }}"}
