"""What can be checked only once a game has been laid out."""
