"""Boxes to frames: line breaking, fitting and pagination."""
