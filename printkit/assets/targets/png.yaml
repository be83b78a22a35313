description: a trimmed picture of each card, token, page and box
layout: pictures
