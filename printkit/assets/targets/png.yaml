description: a trimmed picture of each card and token
layout: pictures
makes: [cards, tokens]
