"""The dials, the room that you stand in, and the choices."""

from collections.abc import Sequence
from math import ceil

from spytui.games.infiltration.widgets.crew import actor
from spytui.games.infiltration.widgets.labels import pawn
from spytui.games.infiltration.wording.labels import titled
from spytui.games.infiltration.wording.prompts import Offer
from spytui.games.infiltration.wording.rooms import company, contents, functions
from spytui.rules.infiltration.narration import place
from spytui.rules.infiltration.odds import chance_to_last, percent, way_out
from spytui.rules.infiltration.pieces import ALARM_RANGE, CAPTURE, OUTSIDE, Thief
from spytui.rules.infiltration.preview import destination
from spytui.rules.infiltration.view import Phase, Position
from spytui.rules.text import counted, listed, signed
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, clipped, padded, shortened, width_of
from spytui.ui.widgets.buttons import list_row

_ACTIONS = 4
_LONGEST_LABEL = 24
_TRIMMINGS = 6
"""An entry's pointer, its key, and a space on each side of its gist."""
_BADGE = 3


def _followed(look: Look[Position]) -> Thief | None:
    """The viewer's own operative while one is inside, and otherwise whoever acts."""
    position, acting = look.position, actor(look)
    inside = [thief for thief, each in position.operatives.items() if not each.escaped]
    among = [thief for thief in position.own() if thief in inside] or inside
    return acting if acting in among else next(iter(among), None)


def dials(area: Area, look: Look[Position]) -> None:
    position, length = look.position, area.width - 71
    filled, lit = position.proximity * length // CAPTURE, max(position.alarm, 0)
    ink = ("good", "warn", "bad", "bad")[position.proximity * 3 // CAPTURE]
    area.put(
        0,
        0,
        [
            ("Proximity ", "dim"),
            ("█" * filled, ink),
            ("░" * (length - filled), "line"),
            (f" {position.proximity}/{CAPTURE}", f"{ink} bold"),
            (" Alarm ", "dim"),
            ("■" * lit, "bad"),
            ("□" * (ALARM_RANGE[1] - lit), "line"),
            (f" {signed(position.alarm)}", "bold"),
        ],
    )
    if position.phase is not Phase.OVER and (thief := _followed(look)):
        area.right(0, _way_out(position, thief))


def _way_out(position: Position, thief: Thief) -> Line:
    rounds, room, chance = way_out(position, thief)
    if position.operatives[thief].played and position.phase is not Phase.SECURITY:
        # Too late to run this round, whose roll is still to come.
        chance = chance_to_last(position.proximity, position.alarm, rounds)
    ink = "good" if chance >= 0.9 else "warn" if chance >= 0.6 else "bad"
    return [
        pawn(position, thief),
        f" {counted(rounds, 'round')} from exit {room}: ",
        (f"{percent(chance)} safe", f"{ink} bold"),
    ]


def surroundings(area: Area, look: Look[Position]) -> int:
    """The followed operative's room in words. Returns the rows used."""
    position, thief = look.position, _followed(look)
    if position.phase is Phase.OVER or not thief:
        return 1
    if (number := position.operatives[thief].room) not in position.rooms:
        return 1
    room, others = position.rooms[number], company(position, number)
    title, also = titled(room.card), f"Here: {listed(others)}." * bool(others)
    parts = (f"{title}: {contents(room)}.", also, functions(room, position.extract))
    rows = clipped(" ".join(filter(None, parts)), area.width - 2, area.height)
    for y, row in enumerate(rows):
        area.put(2, y, row)
    area.put(0, 0, [pawn(position, thief), " ", (title, "accent bold")])
    return len(rows)


def menu_height(count: int, most: int) -> int:
    """Two columns if they fit, with the actions together in the first."""
    return min(most, max(min(count, _ACTIONS), ceil(count / 2)))


def menu(area: Area, look: Look[Position], offers: Sequence[Offer]) -> None:
    """Each choice with what it would do now, in as many columns as they need."""
    if not offers:
        return
    rows = menu_height(len(offers), area.height) if len(offers) > area.height else area.height
    columns = [offers[start : start + rows] for start in range(0, len(offers), rows)]
    labels = [min(max(width_of(o.choice.label) for o in each), _LONGEST_LABEL) for each in columns]
    spare, x = area.width - sum(labels), 0
    needs = [
        _TRIMMINGS + _badge_room(look) + max(len(_brief(look.position, o)) for o in each)
        for each in columns
    ]
    for column, longest, share in zip(columns, labels, _shared(spare, needs), strict=True):
        width = longest + share if spare >= 4 * len(columns) else area.width // len(columns)
        for y, offer in enumerate(column):
            _entry(area.part(x, y, width, 1), look, offer, longest)
        x += width


def _shared(width: int, needs: Sequence[int]) -> list[int]:
    """What a column does not need of an even share goes to those that need more."""
    shares = [0] * len(needs)
    for done, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        shares[index] = min(needs[index], (width - sum(shares)) // (len(needs) - done))
    left = (width - sum(shares)) // len(needs)
    return [share + left for share in shares]


def _badge_room(look: Look[Position]) -> int:
    """The guide's arrow and a hint's rank go after an entry's words."""
    return _BADGE * bool(look.guide or look.advice)


def _entry(area: Area, look: Look[Position], offer: Offer, label_width: int) -> None:
    mark = look.mark(offer.choice.target)
    row = list_row(area, mark)
    x = row.put(0, 0, f"{mark.key:<2}", "accent bold" if mark.legal else "dim")
    ink = "accent bold reverse" if mark.cursor else "bold" if mark.legal else "dim"
    x = row.put(x, 0, padded(offer.choice.label, min(label_width, row.width - x)), ink) + 1
    if (width := row.width - x - _badge_room(look)) >= 6:
        ink = "bad" if mark.barred else "dim" if offer.idle else "teal"
        ink = "warn bold" if offer.room == OUTSIDE else ink
        row.put(x, 0, _gist(look.position, offer, width), ink)


def _gist(position: Position, offer: Offer, width: int) -> str:
    """A room's name, which the map has, is cut first. Leaving for good is never cut."""
    if len(offer.gist) <= width:
        return offer.gist
    return shortened("ESCAPE" if offer.room == OUTSIDE else _brief(position, offer), width)


def _brief(position: Position, offer: Offer) -> str:
    if not offer.room:
        return offer.gist
    return offer.gist.replace(destination(position, offer.room), f"to {place(offer.room)}")
