"""Icons, pictures and vector drawings."""
