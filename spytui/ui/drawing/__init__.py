"""Cells, text and colour: what every screen is painted with. None of it needs Textual."""
