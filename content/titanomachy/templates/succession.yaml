box:
  text: >-
    If the new pantheon has won, the throne should find its owner by acclaim. Failing that, take these tests in order
    until one breaks the tie: {{ throne[0].succession | join('; ') }}.
