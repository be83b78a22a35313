"""What every stage shares: problems, units, colour, text and frames."""
