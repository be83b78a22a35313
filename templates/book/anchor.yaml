# A place in Markdown that links may lead to, such as <a id="here">. Its margin takes back the gap after it.
params: {id: , is_last: false}
box:
  id: "{{ id }}"
  keep_with_next: "{{ not is_last }}"
  margin: {bottom: -1.7mm}
  bookmark: [space: 0mm]
