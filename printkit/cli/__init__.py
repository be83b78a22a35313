"""The printkit command."""
