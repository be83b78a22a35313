"""Rules for markdown-it, which turn other programs' marks into ordinary nodes."""
