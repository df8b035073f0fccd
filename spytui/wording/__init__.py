"""The form in which a game gives its words. Screens and line mode both render it."""
