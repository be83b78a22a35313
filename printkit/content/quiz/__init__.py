"""Questions and answers, in the shapes that data files have them, parted between the two sides of a card."""
