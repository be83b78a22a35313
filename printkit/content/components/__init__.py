"""One file of a game: its keys, its entries, and how they are chosen and ordered."""
