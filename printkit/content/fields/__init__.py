"""A field's declaration, and its values."""
