"""Pictures in half blocks, and the pieces that tables are made of. No widget is here."""
