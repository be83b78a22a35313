title: Reference
subtitle: A quill <ruling> marks this kit’s rulings
template: reference
copies: players
max_pages: 1
sections:
  - heading: Your turn
    icon: hourglass
    use: steps
    with: {of: turn}
