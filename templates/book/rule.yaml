# The line between the parts of a stat block.
box: {rule: 0.6pt accent}
