# Each chapter's heading in rules.md gives its kanji and its line.
params: {title: , icon: , more: }
box:
  use: chapter
  margin: 3mm 0mm 2mm
  with: {title: "{{ title }}", kanji: "{{ more.kanji | default('山') }}", line: "{{ more.line | default(none) }}", height: "{{ 20 if size.width < mm(170) else 26 }}"}
