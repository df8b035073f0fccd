"""The pictures of Secret of the Woods. Nothing here loads the rules or a widget."""

from spytui.games.secret_of_the_woods.art.cover import COVER

__all__ = ["COVER"]
