title: Tokens
size: 19mm
rules:
  - count: {min: 60}
    message: Add as many tokens as you like. If you mean to play with fewer, lower this minimum.
tokens:
  - {icon: emblem, color: gold, copies: 60}
