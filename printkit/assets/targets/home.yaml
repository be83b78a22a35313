description: a home or office printer, with marks to cut by
layout: sheets
margin: 0.25in
kit: true
