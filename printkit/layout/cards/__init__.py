"""Cards and tokens, laid out side by side."""
