"""What the program that a book was written for does to its text, before any Markdown is read."""
