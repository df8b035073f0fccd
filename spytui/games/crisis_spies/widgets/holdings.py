"""One player's own side: goods with their forecast, staff, companies and cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from spytui.games.crisis_spies.art.inks import NIGHT
from spytui.games.crisis_spies.art.things import OFFICES, RESOURCES
from spytui.games.crisis_spies.widgets import chips, figures, influence
from spytui.games.crisis_spies.widgets.chips import Chip
from spytui.games.crisis_spies.widgets.columns import spread
from spytui.games.crisis_spies.widgets.phrases import (
    RESOURCE_COLOURS,
    STAFF_COLOURS,
    amounts,
    output,
    toned,
    who,
)
from spytui.games.crisis_spies.wording import explaining, planning, staffing
from spytui.games.crisis_spies.wording.forecast import Forecast, errands
from spytui.games.crisis_spies.wording.previews import previewed
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.view import Phase, Player, Position, Space
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import slot
from spytui.ui.drawing.placards import Placard, Words
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, Span

_CARDS_FROM = 7
"""In fewer rows, everything is a chip."""
_NARROWEST_CARD = 13
_TILE_WORDS = 11
_FEWEST_PLACES = 3
_NO_EXPORT = "No export this round."


class Own(NamedTuple):
    edition: Edition
    seat: Seat
    now: Player
    then: Player
    """With the staff and companies that its managers will bring."""
    ahead: Forecast | None
    end: Wealth
    hand: Counter[Influence]
    running: Mapping[str, int]
    """The companies that will run this round, or have, with their extra staff."""
    orders: list[Space] | None
    """While its companies are on the stage, its export contracts take their place here."""

    def change(self, resource: Resource) -> Line:
        now, end = (
            getattr(each, resource) for each in (self.now.wealth, self.edition.stored(self.end))
        )
        figure = Span(f"{'$' * (resource is Resource.CREDITS)}{now}", "strong")
        return [figure, Span(f"→{end}" if end != now else "", "good" if end > now else "warn")]

    def spoilage(self, resource: Resource) -> Line:
        lost = getattr(self.end.less(self.edition.stored(self.end)), resource)
        return toned(" full" * bool(lost), "warn")

    def staff_notes(self, kind: Employee) -> tuple[Span, Span]:
        coming = self.then.staff.count(kind) - self.now.staff.count(kind)
        out = self.now.striking.count(kind)
        return Span(f" +{coming}" * bool(coming), "good"), Span(
            f" −{out} strike" * bool(out), "bad"
        )

    def fate(self, order: Space) -> Line:
        short = self.ahead and order in self.ahead.failed
        return toned("✗ goods short", "warn strong") if short else toned("✓ goods ready", "good")


class Holdings(BoardWidget[Position]):
    """A spectator sees those of whoever is acting."""

    previews = True

    def paint(self, area: Area) -> None:
        own = self._own()
        area.fill("felt")
        staff, hand = _staff_chips(own), self._hand_chips(own)
        name = [Chip(None, who(self.state, own.seat, 6), width=6)]
        if area.height < _CARDS_FROM:
            goods = [_goods_chip(own, each) for each in explaining.HELD]
            owned = [_label("Owns" if own.orders is None else "Export"), *self._company_chips(own)]
            chips.paint(self, area, [name + goods, staff + hand, owned])
            return
        band = area.part(0, 0, height=3 if area.height > 9 else 2)
        for each, place in zip(explaining.HELD, band.columns(len(explaining.HELD)), strict=True):
            self.keep(place, partial(self._goods_tile, place, own, each), getattr(own.end, each))
        places = max(len(own.then.companies), len(own.orders or ()), 1)
        as_cards = (places + len(own.hand)) * (_NARROWEST_CARD + 1) <= area.width + 1
        rest = area.part(0, band.height)
        row = ([] if self.state.seat else name) + staff + ([] if as_cards else hand)
        used = chips.paint(self, rest.part(0, 0, height=2), [row])
        foot, cards = rest.part(0, used), own.hand if as_cards else Counter()
        self.keep(foot, partial(self._cards, foot, own, places, cards))

    def _own(self) -> Own:
        state, board = self.state, self.state.position.board
        seat = state.seat or board.decider or (state.event and state.event.seat) or board.order[0]
        now, ahead = board.player(seat), staffing.ahead_of(board, seat, state.draft)
        producing = board.phase is Phase.PRODUCTION and board.decider == seat
        return Own(
            board.edition,
            seat,
            now,
            ahead.player if ahead else now,
            ahead,
            previewed(board, seat, state.draft, self.pointed),
            Counter(state.position.hands[seat - 1] or ()),
            ahead.running if ahead else self._ran(seat),
            errands(board, seat) if producing else None,
        )

    def _ran(self, seat: Seat) -> Mapping[str, int]:
        """The board keeps only which companies ran, so their staff come from the log."""
        if not self.state.position.board.player(seat).activated:
            return {}
        log = reversed(self.state.view.log)
        return dict(next(r.facts["shifts"] for r in log if (r.kind, r.seat) == ("produced", seat)))

    def _hand_chips(self, own: Own) -> list[Chip]:
        row = [_label("Cards")] if own.hand else []
        for card, count in own.hand.items():
            choice = self.state.choice(card)
            key = Span(f"{choice.key} " if choice and not choice.refusal else "", "amber strong")
            name = Span(card.title() + (f"×{count}" if count > 1 else ""), "strong")
            row.append(Chip(card, [key, name], influence.explanation(card), brief=[name]))
        return row

    def _company_chips(self, own: Own) -> list[Chip]:
        board, row = self.state.position.board, []
        if own.orders is not None:
            for order in own.orders:
                words = joined(f"{name_of(order.what)} ", own.fate(order))
                row.append(Chip(None, words, planning.terms(board, order)))
            return row or [Chip(None, toned(_NO_EXPORT))]
        for company in own.then.companies:
            card, idle = own.edition.companies[company], company not in own.running
            words = [Span(card.name), Span(" idle" * idle, "warn")]
            tip = f"{explaining.company(card)} It {'is idle' if idle else 'runs'} this round."
            row.append(Chip(explaining.own(company), words, tip, brief=card.name))
        return row or [Chip(None, toned("no company yet"))]

    def _goods_tile(self, area: Area, own: Own, resource: Resource) -> None:
        if self.mark(area, resource).cursor:
            area.fill(area.mix("felt", "amber", 0.3))
            area.text(0, 0, "▶", "amber")
        wide = min(2 * area.height, area.width - _TILE_WORDS)
        pictured = area.part(1, 0, wide).picture(RESOURCES[resource], "dim")
        words = area.part(wide + 2 if pictured else 1, 0)
        words.text(0, 0, resource.title(), RESOURCE_COLOURS[resource])
        words.text(0, 1, joined(own.change(resource), own.spoilage(resource)))
        area.explain(explaining.resource(own.edition, resource))

    def _cards(self, area: Area, own: Own, count: int, hand: Counter[Influence]) -> None:
        """The hand lies at the right. Few cards are wide ones, with room for their staff."""
        places = spread(area, [1] * max(count + len(hand), _FEWEST_PLACES))
        for card, copies in reversed(hand.items()):
            place = places.pop()
            influence.influence_card(place, card, self.mark(place, card), copies)
        if own.orders is not None:
            self._orders(area.part(0, 0, places[-1].region.right - area.region.x), own, own.orders)
            return
        for company, place in zip(own.then.companies, places, strict=False):
            self._company(place, own, company)
        if empty := places[len(own.then.companies) :]:
            left, right = (x - area.region.x for x in (empty[0].region.x, empty[-1].region.right))
            room = economy.MOST_COMPANIES - len(own.then.companies)
            slot(
                area.part(left, 0, right - left),
                f"room for {counted(room, 'company', 'companies')}",
            )

    def _company(self, area: Area, own: Own, company: str) -> None:
        card, extras = own.edition.companies[company], own.running.get(company)
        wordings: list[Words] = [[[toned("idle", "warn strong")]]]
        if extras is not None:
            made = output(card, extras + own.now.overtime.count(company))
            runs = toned("will run" if own.ahead else "has run", "good strong")
            wordings = [[amounts(card.inputs, "−") + made], [made], [[runs]]]
        mark = self.mark(area, explaining.own(company))._replace(refused=False)
        staff = figures.slots(card, extras)
        foot = 1 + (area.height > 5)
        window = figures.company_card(area, card, wordings, mark, staff=staff, foot=foot)
        if extras is None:
            window.tint(NIGHT, 0.4)

    def _orders(self, area: Area, own: Own, orders: Sequence[Space]) -> None:
        board = self.state.position.board
        if not orders:
            area.centre((area.height - 1) // 2, _NO_EXPORT, "dim")
        for order, place in zip(orders, area.columns(len(orders), 1, 40), strict=True):
            cost, gain = spaces.terms(board, order)
            words = [amounts(cost, "−"), amounts(gain, "+"), [own.fate(order)]]
            wordings = [words, words[2:]]
            face = Placard(name_of(order.what), "teal", wordings, smallest=(6, 3))
            figures.pictured(place, face, OFFICES[order.office])
            place.explain(planning.terms(board, order))


def _goods_chip(own: Own, resource: Resource) -> Chip:
    colour = RESOURCE_COLOURS[resource]
    name = "" if resource is Resource.CREDITS else f"{resource.label} "
    words = joined(toned(name, colour), own.change(resource))
    width = len(f"{name or '$'}{getattr(own.now.wealth, resource)}→00") + (not name)
    return Chip(
        resource,
        joined(words, own.spoilage(resource)),
        explaining.resource(own.edition, resource),
        width,
        words[:-1],
    )


def _label(words: str) -> Chip:
    return Chip(None, toned(words), width=6, brief=" ")


def _staff_chips(own: Own) -> list[Chip]:
    row = [_label("Staff")]
    for kind in dict.fromkeys(own.then.staff):
        colour = STAFF_COLOURS[kind]
        count = Span(counted(own.now.staff.count(kind), kind.title()), colour)
        words = [count, *own.staff_notes(kind)]
        if kind not in own.now.staff:
            count = Span(f"+{counted(own.then.staff.count(kind), kind.title())}", colour)
            words = [count]
        row.append(Chip(kind, words, explaining.employee(kind), brief=[count]))
    return row
