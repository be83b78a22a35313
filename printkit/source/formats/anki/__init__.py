"""What Anki exports: notes as lines of text, and packages."""
