"""A page in the browser that shows a game, and follows its files as they are saved."""
