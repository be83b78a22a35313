"""The index of which field, card, component, rule and file a game names where. It is made only when it is asked for."""
