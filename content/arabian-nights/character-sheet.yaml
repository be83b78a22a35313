title: Character sheet
copies: players
max_pages: 1
template: character
sections:
  - heading: Themes
    text: Share 10 points, from 0 to 3 in each. The dashed slots are for what Basis rolls add later.
  - heading: Situation at Dawn
    text: Fill this in when the Night ends, to lay your row out again next time.
    lines: 7
