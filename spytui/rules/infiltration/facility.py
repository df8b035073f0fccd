"""The true state's data, each viewer's part of it, and the small changes that effects make."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Self

from spytui.rules.chance import Chance
from spytui.rules.contract import Outcome
from spytui.rules.events import Event, Log
from spytui.rules.frozen import FrozenMap
from spytui.rules.infiltration.editions import Edition
from spytui.rules.infiltration.effects import Effects
from spytui.rules.infiltration.pieces import SECRET, TOKENS, Marker, Npc, Thief, crew, turn_order
from spytui.rules.infiltration.view import Kit, Operative, Patrol, Peek, Phase, Position, Room, Task
from spytui.rules.seats import Seat, Viewer, sees


class Facility:
    __slots__ = (
        "agenda",
        "alarm",
        "chosen",
        "deciders",
        "deck",
        "discards",
        "downloaded",
        "edition",
        "extract",
        "extractors",
        "first",
        "items",
        "markers",
        "npcs",
        "operatives",
        "peeks",
        "phase",
        "pool",
        "proximity",
        "removed",
        "result",
        "rooms",
        "round",
        "tokens",
        "values",
    )

    def __init__(self, edition: Edition, seats: int, extract: bool) -> None:
        self.edition, self.extract = edition, extract
        self.round = 1
        self.phase = Phase.SELECTION
        self.proximity = self.alarm = 0
        self.first = Thief.HUGO
        self.rooms: dict[int, Room] = {}
        self.markers: Mapping[int, Marker] = edition.markers
        self.npcs: dict[Npc, Patrol] = {}
        self.operatives = {thief: Operative(seat) for thief, seat in crew(seats).items()}
        self.pool = sum(TOKENS.values())
        self.discards: tuple[str, ...] = ()
        self.removed: tuple[str, ...] = ()
        self.downloaded: tuple[int, ...] = ()
        self.extractors: tuple[tuple[Thief, int], ...] = ()
        self.deciders: tuple[Seat, ...] = ()
        self.agenda: list[Task] = []
        # Secrets
        self.peeks: tuple[Peek, ...] = ()
        self.items: dict[Thief, tuple[str, ...]] = dict.fromkeys(self.operatives, ())
        self.tokens: dict[Thief, tuple[int, ...]] = dict.fromkeys(self.operatives, ())
        self.chosen: dict[Thief, str] = {}
        self.deck = list(edition.items)
        self.values = [value for value, copies in TOKENS.items() for _ in range(copies)]
        """Of every token that no operative holds."""
        self.result: Outcome | None = None

    def take_public_from(self, source: Facility | Position) -> None:
        self.edition, self.markers = source.edition, source.markers
        self.extract, self.round, self.phase = source.extract, source.round, source.phase
        self.proximity, self.alarm, self.first = source.proximity, source.alarm, source.first
        self.rooms, self.npcs = dict(source.rooms), dict(source.npcs)
        self.operatives, self.pool = dict(source.operatives), source.pool
        self.discards, self.removed = source.discards, source.removed
        self.downloaded, self.extractors = source.downloaded, source.extractors
        self.deciders, self.agenda = source.deciders, list(source.agenda)

    def view(self, viewer: Viewer) -> Position:
        return Position(
            viewer=viewer,
            edition=self.edition,
            extract=self.extract,
            round=self.round,
            phase=self.phase,
            proximity=self.proximity,
            alarm=self.alarm,
            first=self.first,
            rooms=FrozenMap(self.rooms),
            peeks=tuple(
                Peek(p.id if sees(viewer, *p.seen_by) else None, p.seen_by) for p in self.peeks
            ),
            markers=self.markers,
            npcs=FrozenMap(self.npcs),
            operatives=FrozenMap(self.operatives),
            kits=FrozenMap({thief: self._kit(thief, viewer) for thief in self.operatives}),
            pool=self.pool,
            deck=len(self.deck),
            discards=self.discards,
            removed=self.removed,
            downloaded=self.downloaded,
            extractors=self.extractors,
            deciders=self.deciders,
            agenda=tuple(self.agenda),
        )

    def _kit(self, thief: Thief, viewer: Viewer) -> Kit:
        operative, items, tokens = self.operatives[thief], self.items[thief], self.tokens[thief]
        own = sees(viewer, operative.seat)
        counted = self.phase is Phase.OVER and operative.escaped
        return Kit(
            item_count=len(items),
            token_count=len(tokens),
            has_chosen=thief in self.chosen,
            items=items if own else None,
            tokens=tokens if own or counted else None,
            chosen=self.chosen.get(thief) if own else None,
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.take_public_from(self)
        twin.peeks, twin.result = self.peeks, self.result
        twin.items, twin.tokens = dict(self.items), dict(self.tokens)
        twin.chosen = dict(self.chosen)
        twin.deck, twin.values = self.deck[:], self.values[:]
        return twin

    @property
    def revealed(self) -> int:
        return len(self.rooms) - (SECRET in self.rooms)

    def inside(self) -> list[Thief]:
        """In turn order, from the first player."""
        return [t for t in turn_order(self.operatives, self.first) if self.operatives[t].room]

    def room_of(self, task: Task) -> int:
        if task.room is not None:
            return task.room
        if task.npc:
            return self.npcs[task.npc].room
        assert task.thief
        return self.operatives[task.thief].room

    def do_next(self, tasks: Iterable[Task]) -> None:
        """In the order given, before anything that was already waiting."""
        self.agenda += reversed(list(tasks))

    def set_off(self, effects: Effects, source: str, thief: Thief | None, room: int | None) -> None:
        self.do_next(Task(effect, thief, room, None, source) for effect in effects)

    def change(self, thief: Thief, **fields: Any) -> None:
        self.operatives[thief] = self.operatives[thief]._replace(**fields)

    def refit(self, room: int, **fields: Any) -> None:
        self.rooms[room] = self.rooms[room]._replace(**fields)

    def tell(self, log: Log, kind: str, thief: Thief | None = None, **facts: Any) -> None:
        if log is not None:
            seat = self.operatives[thief].seat if thief else None
            log.append(Event(kind, seat, {**self.who(thief), **facts}, reveals=True))

    def tell_secret(self, log: Log, kind: str, thief: Thief, secret: object, **facts: Any) -> None:
        """An event with a `secret` that only the operative's own seat sees."""
        if log is not None:
            seat = self.operatives[thief].seat
            public = {**self.who(thief), **facts}
            log.append(Event(kind, seat, public, {"secret": secret}, (seat,)))

    def who(self, thief: Thief | None) -> dict[str, Any]:
        """`paired` tells narration that a seat's name alone would not say which operative."""
        paired = len({each.seat for each in self.operatives.values()}) < len(self.operatives)
        return {"thief": thief, "paired": paired} if thief else {}

    def from_pool(self, wanted: int) -> int:
        """An empty pool gives what it has."""
        given = min(wanted, self.pool)
        self.pool -= given
        return given

    def stock(self, room: int, wanted: int) -> int:
        given = self.from_pool(wanted)
        self.refit(room, data=self.rooms[room].data + given)
        return given

    def take(self, task: Task, room: int | None, wanted: int, chance: Chance, log: Log) -> None:
        """For the task's operative: from a room's available DF, or with `None` from the pool."""
        thief = task.thief
        assert thief
        if room is None:
            count = self.from_pool(wanted)
        else:
            count = min(wanted, self.rooms[room].data)
            self.refit(room, data=self.rooms[room].data - count)
        taken = []
        for _ in range(count):
            taken.append(chance.pick(f"data {thief}", self.values, bag="pool"))
            self.values.remove(taken[-1])
        self.tokens[thief] += tuple(taken)
        self.tell_secret(log, "took", thief, tuple(taken), count=count, room=room, cause=task)

    def draw_items(
        self, thief: Thief, wanted: int, chance: Chance, log: Log, cause: Task | None = None
    ) -> None:
        drawn = []
        for _ in range(min(wanted, len(self.deck))):
            drawn.append(chance.pick(f"item {thief}", self.deck))
            self.deck.remove(drawn[-1])
        self.items[thief] = tuple(sorted((*self.items[thief], *drawn)))
        self.tell_secret(log, "drew", thief, tuple(drawn), count=len(drawn), cause=cause)

    def show_into_hand(self, thief: Thief, item: str) -> None:
        self.items[thief] = tuple(sorted((*self.items[thief], item)))
        self.change(thief, shown=tuple(sorted((*self.operatives[thief].shown, item))))
