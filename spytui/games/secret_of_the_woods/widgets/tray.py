"""The foot of the screen: cards to use, cards to play, and the deck."""

from spytui.games.secret_of_the_woods.art import INKS, PICTURES
from spytui.games.secret_of_the_woods.wording.effects import gives
from spytui.games.secret_of_the_woods.wording.prompts import DECK, Spot
from spytui.rules.secret_of_the_woods.cards import Card, secret_score
from spytui.rules.secret_of_the_woods.view import Phase, Player, Position
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import DASHED, Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, shortened
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.cards import Face, card, card_back, card_places
from spytui.ui.widgets.marks import Mark

_LABEL, _DECK, _WIDEST = 6, 12, 12


def tray(area: Area, look: Look[Position]) -> None:
    """Someone with no seat is shown the cards of whoever is to act."""
    position = look.position
    seat = position.viewer or position.active
    player, upper = position.player(seat), (area.height + 1) // 2
    rows = area.part(0, 0, area.width - _DECK)
    use, play = rows.part(0, 0, height=upper), rows.part(0, upper)
    whose: Line = "Your" if position.viewer else [seat_mark(seat), "'s"]
    words = [c for c in look.choices if isinstance(c.target, tuple) and c.target[0] is Spot.BUTTON]
    if words:
        buttons(
            use.part(2, 1),
            [(shortened(choice.label, 24), look.mark(choice.target)) for choice in words],
        )
    else:
        use.part(0, 0, _LABEL).write(0, [whose, "area:", [("use", "accent bold")]])
        _area(use.part(_LABEL, 0), look, player)
    verb = "" if words else "play"
    play.part(0, 0, _LABEL).write(0, [whose, "hand:", [(verb, "accent bold")]])
    _hand(play.part(_LABEL, 0), look, player)
    _deck(area.part(area.width - _DECK + 1, 0, height=min(area.height, 9)), look)


def _title(kind: Card, count: int) -> str:
    return kind.upper() + (f" ×{count}" if count > 1 else "")


def _gap(place: Area, kind: Card, mark: Mark) -> None:
    if mark.cursor:
        card(place, Face(f"no {kind}"), mark)
    else:
        mark.claim(place)


def _area(row: Area, look: Look[Position], player: Player) -> None:
    for kind, place in zip(Card, card_places(row, len(Card), _WIDEST), strict=True):
        mark = look.mark((Spot.USE, kind))
        if count := player.area.count(kind):
            lines = [[gives(look.position, kind)]]
            card(place, Face(_title(kind, count), INKS[kind], lines, PICTURES[kind]), mark)
        else:
            _gap(place, kind, mark)
            if not mark.cursor:
                place.box("line", DASHED).centre(0, f"no {kind}", "dim")


def _hand(row: Area, look: Look[Position], player: Player) -> None:
    if not player.hand:
        row.put(1, 1, counted(player.hand_size, "card") if player.hand_size else "empty", "dim")
        return
    for kind, place in zip(Card, card_places(row, len(Card), _WIDEST), strict=True):
        mark = look.mark((Spot.HAND, kind))
        if count := player.hand.count(kind):
            lines = [[(gives(look.position, kind)[0], "dim")]]
            if (owner := look.position.looking_at) and look.position.phase is Phase.BUG:
                worth = secret_score(kind, look.position.player(owner).area)
                lines = [[(f"worth {worth}", "dim")]]
            face = Face(_title(kind, count), INKS[kind], lines[: row.height - 3], PICTURES[kind])
            card(place, face, mark)
        else:
            _gap(place, kind, mark)


def _deck(area: Area, look: Look[Position]) -> None:
    position, mark = look.position, look.mark(DECK)
    tag = "draw" if mark.legal else "deck"
    if up := position.turned_up:
        card(area, Face(up.upper(), INKS[up], ["turned up"], PICTURES[up], tag="Mice"))
    elif top := position.known_top:
        lines = [f"top of {position.deck}"]
        card(area, Face(top.upper(), INKS[top], lines, PICTURES[top], tag=tag), mark)
    else:
        card_back(area, f"{position.deck} left" if position.deck else "empty", mark, tag)
