"""Pages to PDF, PDF/X and PNG."""
