"""Templates, compiled once and bound to a card or sheet to give boxes."""
