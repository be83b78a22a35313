"""Sheets, tables and booklets, laid out page by page."""
