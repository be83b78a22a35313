"""Nodes to a typed, checked game."""
