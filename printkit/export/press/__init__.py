"""What a press needs: inks, black text, flattening and the PDF/X labels."""
