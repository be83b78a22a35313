"""The rule language: what must be true of a card, a deck or a game."""
