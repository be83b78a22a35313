description: a card to a page, for feeding ready-cut cards through a printer
layout: single
makes: [cards]
