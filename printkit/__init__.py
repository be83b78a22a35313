"""Print-ready cards, sheets, tables and booklets for tabletop games."""
