# Turned over after a lap of the score track.
title: Score Markers
size: 1in
template: counter
with: {front_icon: sailboat, front_text: Score, back_icon: laurels, back_text: "+40"}
count: players
generate:
  crew: crews[:players]
fields:
  name: {compute: "{{ card.crew }} marker"}
tokens: []
