"""Finding, loading and shaping with fonts."""
