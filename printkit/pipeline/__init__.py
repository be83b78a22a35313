"""The stages, run in order: from a game's name to its problems and its files."""
