"""What a column of someone's data means, judged from all of its values."""
