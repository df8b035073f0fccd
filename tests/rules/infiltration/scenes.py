"""Facilities laid out by hand.

table = scene({3: "night-lab"}, hugo=3)
table.play("jump-pack", "go 5", marilyn="download", dice=[4])
"""

from spytui.rules.frozen import FrozenMap
from spytui.rules.infiltration.cards import Floor
from spytui.rules.infiltration.editions import FIRST, LATEST
from spytui.rules.infiltration.pieces import SECRET, Npc, Thief
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, FLOORS, OFFICE, floor_of
from spytui.rules.infiltration.state import BeginRound, Heist
from spytui.rules.infiltration.view import Patrol, Room, Task

IDLE = "interface"
"""It does nothing in a bare room."""
ROOMS, ITEMS = FIRST.rooms, FIRST.items
"""A scene is of the first edition unless it says otherwise."""


def is_quiet(room_id):
    """Revealing it and walking through it set nothing off, and it leads nowhere."""
    rooms = (edition.rooms[room_id] for edition in (FIRST, LATEST))
    busy = any(r.reveal or r.enter or r.advance or r.retreat or r.is_exit for r in rooms)
    return not busy and room_id not in (OFFICE, CONFERENCE_ROOM)


class Table:
    """A state, its log and its loaded dice. Unless told, dice show 1 and new rooms are quiet."""

    def __init__(self, state):
        self.state, self.log, self.wanted = state, [], {}

    def pick(self, label, among, bag="deck"):
        kind = label.split()[0]
        if self.wanted.get(kind):
            return self.wanted[kind].pop(0)
        return max(among, key=is_quiet) if kind == "room" else among[0]

    def __getitem__(self, thief):
        return self.state.operatives[Thief(thief)]

    def count(self, thief):
        return len(self.state.tokens[Thief(thief)])

    def hand(self, thief):
        return self.state.items[Thief(thief)]

    def rig(self, thief, **fields):
        self.state.change(Thief(thief), **fields)
        return self

    def give(self, thief, *items, tokens=()):
        state, thief = self.state, Thief(thief)
        for item in items:
            state.deck.remove(item)
        for value in tokens:
            state.values.remove(value)
        state.pool -= len(tokens)
        state.items[thief] = tuple(sorted((*state.items[thief], *items)))
        state.tokens[thief] += tuple(tokens)
        return self

    def stock(self, room, data):
        self.state.stock(room, data)
        return self

    def post(self, npc, room, face_up=True):
        self.state.npcs[Npc(npc)] = Patrol(room, face_up)
        return self

    def moves(self):
        return [move for seat in self.state.to_act() for move in self.state.moves(seat)]

    def make(self, move):
        seats = [seat for seat in self.state.to_act() if move in self.state.moves(seat)]
        assert seats, f"'{move}' is not among {self.moves()}"
        self.state.apply(seats[0], move, self, self.log)
        return self

    def play(self, hugo=IDLE, *answers, dice=(), rooms=(), values=(), **cards):
        """Everyone inside selects, and then come the answers. Items are dealt as needed."""
        self.wanted = {"die": list(dice), "room": list(rooms), "data": list(values)}
        cards["hugo"], self.log = hugo, []
        for thief in [t for t, each in self.state.operatives.items() if not each.escaped]:
            card = cards.get(thief, IDLE)
            if card in ITEMS and card not in self.hand(thief):
                self.give(thief, card)
            self.make(f"select {thief} {card}")
        for answer in answers:
            self.make(answer)
        return self

    def told(self, kind, fact):
        """One fact of each such event of the latest round."""
        return [event.public[fact] for event in self.log if event.kind == kind]

    @property
    def before_roll(self):
        """Proximity as the latest Security phase found it."""
        return self.told("security", "was")[-1]

    def seen(self, viewer=1):
        return self.state.view(viewer)


def scene(
    rooms=None, *, edition=FIRST, depth=5, seats=3, extract=False, proximity=0, alarm=0, **places
):
    """Round 1's Selection, with empty hands, and everyone in the entry room unless placed.

    Rooms named by number have their tokens and DF. The rest, down to `depth`, are bare and inert.
    """
    rooms, state = rooms or {}, Heist(edition, seats, extract)
    state.proximity, state.alarm = proximity, alarm
    depth = max([depth, *(n for n in (*rooms, *places.values()) if n != SECRET)])
    secret = [SECRET] if SECRET in (*rooms, *places.values()) else []
    for number in (*range(1, depth + 1), *secret):
        if number in rooms:
            found = Room.as_found(edition, rooms[number], number)
            state.rooms[number] = found._replace(data=0)
            state.stock(number, found.data)
        else:
            taken = {*rooms.values(), *(room.id for room in state.rooms.values())}
            state.rooms[number] = Room(
                _filler(edition, floor_of(number), taken), edition=edition.number
            )
    for thief, room in places.items():
        state.change(Thief(thief), room=room)
    state.markers = FrozenMap({n: m for n, m in state.markers.items() if n not in places.values()})
    table = Table(state)
    state.do_next([Task(BeginRound())])
    state._work(table, None)
    return table


def latest(*rooms, **more):
    return scene(*rooms, edition=LATEST, **more)


def _filler(edition, floor: Floor, taken):
    def is_inert(room):
        walked = room.enter or room.advance or room.retreat or room.is_exit
        return not walked and room.id not in (OFFICE, CONFERENCE_ROOM, *taken)

    return min((room for room in FLOORS[floor] if is_inert(edition.rooms[room])), key=is_quiet)


def unfolded(effects):
    for effect in effects:
        yield effect
        for part in ("then", "otherwise", "then_there"):
            yield from unfolded(getattr(effect, part, ()))


def amount(effects, kind, field):
    """A number that a house card gives, so that retuning it breaks no test."""
    return next(getattr(effect, field) for effect in unfolded(effects) if isinstance(effect, kind))


def named_in(test_name, cards):
    """The card that a test is named for, if any."""
    words = test_name.replace("_", "-")
    return next((card for card in cards.values() if words.startswith(f"test-{card.id}-")), None)
