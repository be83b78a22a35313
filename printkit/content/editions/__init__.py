"""A game in another language. Values stay what the source says, and carry the translation as what they print."""
