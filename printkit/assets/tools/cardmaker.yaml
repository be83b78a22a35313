# A reference sheet of Tim Stair's CardMaker. printkit/content/tools/descriptions.py says what these keys mean.
title: CardMaker
signs:
  - {endings: [.csv, .xlsx], header: '(?i)allowed_layout|override:.+'}
  - endings: [.csv, .xlsx]
    value: '<(?:fc|bgc|bgi|fs|img|ls|push|[xy]o)=|<(?:spc|ac)[>=]|#empty\b|#nodraw\b|@\[[\w ]+\]|#\((?:if|switch)\b|\w\\c |\\q\w[^\\\n]*\\q'
fields:
  copies: {column: 1, holds: count}
for_choosing:
  allowed_layout: it says which of CardMaker's layouts draw the row
unprinted:
  override:.+: it changes an element of CardMaker's own layout
marks:
  - {find: '@\[([^\[\]]{1,80})\]', field: true}
  - {find: '(?s)\A(?!.*#\().*#nodraw.*'}
  - {find: '#empty'}
  - find: '\$\[[\w ]{1,40}:[^\[\]]{0,200}\]'
    note: a change to an element of CardMaker's own layout is left out
  - find: '#\(\w[^\n]{0,400}?\)#|[@!&%]\[[^\[\]]{1,80}\]|#(?:#[0-9]+|sc|math|repeat|random|pad[lr]);[^#\n]{1,200}#'
    put: \g<0>
    warning: printkit cannot work out CardMaker's logic and defines, so this prints as typed
    hint: type the words that it stands for
  - {find: '(?i)<img=([^;<>"]{1,300})[^<>]{0,100}>', put: '<img src="\1" height="1em">'}
  - {find: '\\n(?![^<>]{0,300}" height=)', put: <br>}
  - {find: '\\c(?![^<>]{0,300}" height=)|<c>', put: ','}
  - {find: '\\q(?![^<>]{0,300}" height=)|<q>', put: '"'}
  - {find: '(?i)<fc=(?:0x|#)?([0-9a-f]{6})(?:[0-9a-f]{2})?>', put: '<font color="#\1">'}
  - {find: '(?i)<fc=([^<>"]{1,40})>', put: '<font color="\1">'}
  - {find: '(?i)</fc>', put: </font>}
  - {find: '(?i)<(?:spc|push)(?:=[^<>]{0,40})?>', put: ' '}
  - find: '(?i)<(?:f|fs|fscl|bgc|bgi|ic[tm]?|ls|px|[xy]o|mgn[lr]|margin(?:left|right))=[^<>]{0,300}>|<(?:a[clr]|m[hv]|caps|nocaps|titlecase)>'
    note: CardMaker's fonts, sizes, grounds and positions give way to the template's
  - {find: '(?i)</(?:f|fs|fscl|bgc|bgi|ic[tm]?|ls|px|[xy]o|mgn[lr]|margin(?:left|right)|a[clr]|m[hv]|caps|nocaps|titlecase)>'}
