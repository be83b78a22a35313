# Terms and their meanings, as Quizlet and its like export them. printkit/content/tools/descriptions.py says what these keys mean.
title: a vocabulary trainer
remark: it has no header row, so its first row is a card too
signs:
  - {endings: [.csv, .tsv], words_in_columns: [2, 2], is_sure: false}
  - {endings: [.txt], words_in_columns: [2, 2]}
header_row: never
deck: {template: flash-card, size: poker landscape}
size_for_long_text: index-3x5 landscape
sides: {}
markup: web
