title: Tokens
size: 19mm
count: 60
tokens:
  - {icon: emblem, color: gold, copies: 60}
