"""Jinja expressions, run in a sandbox that can reach nothing but the game's own values."""
