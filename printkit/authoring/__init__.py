"""Help for making a game: a folder to start from, schemas for editors, and sheets of icons."""
