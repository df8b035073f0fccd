"""Each card's colour and picture."""

from collections.abc import Mapping

from spytui.rules.secret_of_the_woods.cards import Card
from spytui.ui.drawing.text import Ink

INKS: Mapping[Card, Ink] = {
    Card.FOX: "orange",
    Card.HARE: "amber",
    Card.PLANT: "green",
    Card.BUG: "red",
    Card.BIRD: "blue",
    Card.MICE: "violet",
}

PICTURES: Mapping[Card, tuple[str, ...]] = {
    Card.FOX: ("|\\___/|", "< o o >", "  \\v/  "),
    Card.HARE: (" (\\ /) ", " (o.o) ", '(")_(")'),
    Card.PLANT: ("  (@)  ", "<\\ | />", "__\\|/__"),
    Card.BUG: ("  \\o/  ", "-(:|:)-", "/(:|:)\\"),
    Card.BIRD: ("   (o> ", "\\\\_//) ", "  _|_  "),
    Card.MICE: ("()_()  ", "(o.o)_)", "=\\o/=  "),
}
