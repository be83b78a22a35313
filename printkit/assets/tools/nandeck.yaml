# A sheet that a nanDECK script links to. printkit/content/tools/descriptions.py says what these keys mean.
title: nanDECK
signs:
  - {endings: [.csv, .tsv, .txt, .xlsx, .xlsm, .ods], value: '\\(?:13|34)\\(?![\w\\ -]{0,200}\.\w{3,4}\b)'}
  - {endings: [.csv, .tsv, .txt, .xlsx, .xlsm, .ods], value: '(?m)^(?:#[0-9A-Fa-f]{6}){2,}@[0-9]+$'}
  - {endings: [.txt], text: '\A[^\t\n]*,', header: '(?i)num|n|multi', is_sure: false}
  # HTML in its cells, and pictures whose paths are Windows's.
  - endings: [.csv, .tsv, .txt, .xlsx, .xlsm, .ods]
    value: '(?si)\A(?=.*\\[\w -]{1,80}\.(?:png|jpe?g)\b)(?=.*<(?:br|b|i|strong)\b)'
    is_sure: false
fields:
  # The script names this column, in LINKMULTI, and these are the names that people give it.
  copies: {keys: [count, copies, quantity, qty, num, number, amount, multi, n, nr], holds: count}
marks:
  - {find: '\\13\\\\10\\', put: <br>}
  - {find: '\\([0-9]{1,5})\\', character_in: cp1252}
  - {find: '^(#[0-9A-Fa-f]{6})(?:#[0-9A-Fa-f]{6})+@[0-9]+$', put: \1, note: a gradient is read as its first colour}
  - find: '\{[^{}]{0,80}§[^{}]{0,80}\}|\{\w{1,40}\?[^{}]{1,40}\}'
    put: \g<0>
    warning: an expression for nanDECK's script prints as typed
    hint: type the words that it stands for
