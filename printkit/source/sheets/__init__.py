"""What every kind of spreadsheet shares: finding the header, making rows into nodes, and showing stored values."""
