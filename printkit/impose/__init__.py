"""Frames to pages: grids, backs, marks and folds."""
