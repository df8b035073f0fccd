"""The line-up of suspects, for the guess."""

from spytui.games.animals_in_espionage.art import INKS, portrait
from spytui.games.animals_in_espionage.wording.worth import took_and_left
from spytui.rules.animals_in_espionage.cards import AGENTS, Animal
from spytui.rules.animals_in_espionage.rounds import SEATS, rival_of
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, joined, shortened
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.cards import Face, hand


def lineup(area: Area, look: Look[Position], large: bool) -> None:
    faces = [(_suspect(look, animal, large), look.mark(animal)) for animal in AGENTS]
    hand(area.inset(1).part(0, 0, height=area.height - 2), faces, 16)
    foot = area.part(1, area.height - 2)
    if isinstance(look.draft, Animal):
        buttons(foot, [(choice.label, look.mark(choice.target)) for choice in look.choices])
    else:
        foot.centre(0, joined((_sealed(look, seat) for seat in SEATS), "   "))


def _suspect(look: Look[Position], animal: Animal, large: bool) -> Face:
    position, seat = look.position, look.position.viewer
    face = Face(animal.upper(), INKS[animal], art=portrait(animal, large))
    if not seat:
        return face
    guess = position.guesses[seat - 1]
    if animal is (guess.animal if guess else look.draft):
        face = face._replace(tag="named")
    if animal in position.cover(seat):
        return face._replace(ink="dim", lines=[[("ruled out", "dim")]])
    took, left = took_and_left(position, rival_of(seat), animal)
    return face._replace(footer=[("they took", f"{took:>2}"), ("they left", f"{left:>2}")])


def _sealed(look: Look[Position], seat: Seat) -> Line:
    state = "has sealed a guess" if look.position.guessed[seat - 1] else "still to guess"
    if guess := look.position.guesses[seat - 1]:
        state = f"{guess.animal.label} for {guess.wager}"
    return [seat_mark(seat), f" {shortened(look.names.title(seat), 14)}: ", (state, "dim")]
