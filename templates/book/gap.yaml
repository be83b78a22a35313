# The space between columns of text and a small heading that spans them.
box: {space: 4mm, keep_with_next: true}
