"""Agent Avenue in numbers. A move is told by the sides that it may lead to."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from spytui.bots.encoding import at_least, flags, numbers, one_hots, one_of
from spytui.bots.features import Features
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.rules.agent_avenue.cards import (
    AGENT_NAMED,
    COPIES,
    DISCARDS_A_SIDE,
    FULL_SET,
    ONGOING,
    TRUCK_MOVE,
    Agent,
    Gear,
    move_for,
)
from spytui.rules.agent_avenue.clues import Readings, surely_held
from spytui.rules.agent_avenue.market import targets
from spytui.rules.agent_avenue.side import CATCHING_LEAD, SPACES, Side
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

_AGENTS = tuple(Agent)
_SETS = tuple(agent for agent in Agent if COPIES[agent] > 1)
_MARKET_VERBS = ("buy", "recruit", "recall", "steal", "keep")
_VERBS = ("offer", "up", "down", "take", "discard", "lead", "follow", *_MARKET_VERBS)


_AGENT, _GEAR, _PHASE, _VERB = map(one_hots, (Agent, Gear, Phase, _VERBS))
_RESULT = {False: flags((0, 1)), None: flags((0, 0)), True: flags((1, 0))}


class _After(NamedTuple):
    """A side as a move might leave it."""

    side: Side
    sets: bytes
    may_end: bool
    """It has a full set or a market card, so that more than the lead must be judged."""


class AvenueFeatures(Features[Position, Avenue]):
    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._turn = turn = TurnJudge(position)
        self._hand = position.hands[seat - 1]
        self._cards = self._hand.cards or ()
        self._ours, self._theirs = (
            _recruits(side._replace(agents=tuple(sorted(side.agents))), position.advanced)
            for side in (turn.ours, turn.theirs)
        )

    def view(self) -> bytes:
        position, turn, hands = self.position, self._turn, self.position.hands
        ours, theirs, up = self._ours[None].side, self._theirs[None].side, position.face_up
        our_up, their_up, won = self._ours[up], self._theirs[up], self._won
        results = [_RESULT[won(our_up, self._theirs[card])] for card in _AGENTS]
        results += [_RESULT[won(self._ours[card], their_up)] for card in _AGENTS]
        return b"".join(
            (
                _tableau(ours.agents, ours.gear),
                _tableau(theirs.agents, theirs.gear),
                one_of(ours.space if position.advanced else None, SPACES),
                one_of(theirs.space if position.advanced else None, SPACES),
                at_least(ours.progress - theirs.progress + CATCHING_LEAD, 2 * CATCHING_LEAD),
                _hand(self._cards),
                _counts(self._hand.discards or ()),
                _known(hands[theirs.seats[0] - 1].readings),
                _AGENT[up],
                _PHASE[position.phase],
                _supply(position.supply),
                _GEAR[position.resolving],
                at_least(self._hand.discards_left, DISCARDS_A_SIDE),
                at_least(sum([hands[s - 1].discards_left for s in theirs.seats]), DISCARDS_A_SIDE),
                _deck(position.deck),
                flags((turn.our_turn, turn.last_turn, ours.seats[1:], theirs.seats[1:])),
                one_of(len(position.shoppers), 3),
                *results,
                self._offers_held(),
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        return {move: self._move(*_parsed(move)) for move in legal}

    def secrets(self, world: Avenue) -> bytes:
        rivals = [world.hands[seat] for seat in self._turn.theirs.seats]
        mates = [world.hands[seat].cards for seat in self._turn.ours.seats if seat != self.seat]
        up, down = world.face_up, world.face_down
        return b"".join(
            (
                _AGENT[down],
                self._either_way(up, down) if up and down else _NO_OUTLOOKS,
                _hand(tuple(rivals[0].cards)),
                _counts(tuple(rivals[1].cards) if rivals[1:] else ()),
                _counts(tuple(mates[0]) if mates else ()),
                _counts(rivals[0].discards),
            )
        )

    def _offers_held(self) -> bytes:
        """Which pairs of results the hand can offer: win or win, win or lose, and so on."""
        ours, theirs, held = self._ours, self._theirs, [False] * 9
        if not self.position.face_up:
            for one, other in combinations(set(self._cards), 2):
                first = RANK[self._won(ours[one], theirs[other])]
                second = RANK[self._won(ours[other], theirs[one])]
                held[3 * first + second] = held[3 * second + first] = True
        return flags(held)

    def _won(self, ours: _After, theirs: _After) -> bool | None:
        lead = abs(ours.side.progress - theirs.side.progress)
        if lead >= CATCHING_LEAD or ours.may_end or theirs.may_end or self._turn.last_turn:
            return self._turn.won(ours.side, theirs.side)
        return None

    def _outlook(self, ours: _After, theirs: _After) -> bytes:
        lead = _lead(ours.side.progress - theirs.side.progress)
        return _RESULT[self._won(ours, theirs)] + lead + ours.sets + theirs.sets

    def _either_way(self, up: Agent | None, down: Agent | None) -> bytes:
        """The outlook if they get the face-up card, and then if we do."""
        ours, theirs = self._ours, self._theirs
        return self._outlook(ours[down], theirs[up]) + self._outlook(ours[up], theirs[down])

    def _move(self, verb: str, word: str, card: Agent | None, second: Agent | None) -> bytes:
        """The verb, the cards shown and hidden, any market card, the cards kept, and outlooks."""
        hand, up = self._cards, self.position.face_up
        if verb == "offer":
            return _cards(verb, card, second, None, hand, 2) + self._either_way(card, second)
        if verb == "take":
            mine, theirs = (up, None) if word == "up" else (None, up)
            outlook = self._outlook(self._ours[mine], self._theirs[theirs])
            return _cards(verb, mine, theirs, None, hand, 0) + outlook + _NO_OUTLOOK
        if verb == "discard":
            return _cards(verb, None, card, None, hand, 2) + _NO_OUTLOOKS
        if verb == "up":
            return _cards(verb, card, None, None, hand, 2) + self._either_way(card, None)
        if verb == "down":
            return _cards(verb, None, card, None, hand, 2) + self._either_way(up, card)
        if verb == "lead":
            role = verb if word == str(self.seat) else "follow"
            return _cards(role, None, None, None, hand, 0) + _NO_OUTLOOKS
        gear = Gear(word) if verb == "buy" else self.position.resolving
        cards = _cards(verb, card, None, gear, hand, int(verb == "recruit"))
        return cards + self._market(verb, gear, card)

    def _market(self, verb: str, gear: Gear | None, card: Agent | None) -> bytes:
        """The best outlook that the move allows, and the worst."""
        ours, theirs = self._ours[None].side, self._theirs[None].side
        if verb != "buy" or not gear:
            ends = [self._used(None if verb == "recruit" else gear, card)]
        elif gear in ONGOING:
            ends = [(ours._replace(gear=(*ours.gear, gear)), theirs)]
        elif gear is Gear.SURVEILLANCE_TRUCK:
            ends = [(ours._replace(progress=ours.after_moving(TRUCK_MOVE)), theirs)]
        else:
            cards = _SETS if gear is Gear.SMOKE_SCREEN else targets(gear, self._cards, ours, theirs)
            ends = [self._used(gear, each) for each in dict.fromkeys(cards or (None,))]
        ends.sort(key=lambda end: (RANK[self._turn.won(*end)], end[0].progress))
        return b"".join(
            self._outlook(_after(us, us.stopped_at_market(ours)), _after(them, False))
            for us, them in (ends[-1], ends[0])
        )

    def _used(self, gear: Gear | None, card: Agent | None) -> tuple[Side, Side]:
        ours, theirs = self._ours[None].side, self._theirs[None].side
        if card and gear is Gear.MIND_CONTROL:
            return ours, theirs.without(card)
        if card and gear is Gear.SPYCATION:
            rest = ours.without(card)
            return max(rest, rest.recruiting(card), key=lambda side: side.progress), theirs
        return self._ours[card].side, theirs


@cache
def _parsed(move: Move) -> tuple[str, str, Agent | None, Agent | None]:
    verb, first, second, *_ = *move.split(), "", ""
    return verb, first, AGENT_NAMED.get(first), AGENT_NAMED.get(second)


@lru_cache(maxsize=8192)
def _cards(
    verb: str,
    up: Agent | None,
    down: Agent | None,
    gear: Gear | None,
    hand: tuple[Agent, ...],
    from_hand: int,
) -> bytes:
    kept = list(hand)
    for card in filter(None, (up, down)[:from_hand]):
        kept.remove(card)
    return _VERB[verb] + _AGENT[up] + _AGENT[down] + _GEAR[gear] + _counts(tuple(kept))


@lru_cache(maxsize=2048)
def _recruits(side: Side, advanced: bool) -> Mapping[Agent | None, _After]:
    """The side after recruiting each agent, or none."""
    afters: dict[Agent | None, _After] = {None: _after(side, False)}
    for agent in _AGENTS:
        after = side.recruiting(agent)
        afters[agent] = _after(after, advanced and after.stopped_at_market(side))
    return afters


def _after(side: Side, shops: bool) -> _After:
    sets, full = _sets(side.agents, shops)
    return _After(side, sets, full or bool(side.gear))


@lru_cache(maxsize=8192)
def _sets(agents: tuple[Agent, ...], shops: bool) -> tuple[bytes, bool]:
    counts = [agents.count(agent) for agent in _SETS]
    sets = b"".join([at_least(count, FULL_SET - 1) for count in counts]) + one_of(not shops, 1)
    return sets, max(counts) >= FULL_SET


@cache
def _lead(lead: int) -> bytes:
    beyond = (max(sign * lead - edge, 0) / 2 for sign in (1, -1) for edge in (1, 4))
    return numbers(lead / 4, *beyond)


@lru_cache(maxsize=4096)
def _tableau(agents: tuple[Agent, ...], gear: tuple[Gear, ...]) -> bytes:
    counts = [at_least(agents.count(agent), min(COPIES[agent], 4)) for agent in _AGENTS]
    moves = numbers(*(move_for(agent, agents.count(agent) + 1, gear) / 4 for agent in _SETS))
    kinds = numbers(len(set(agents)) / 4)
    return b"".join(counts) + moves + kinds + flags(each in gear for each in ONGOING)


@lru_cache(maxsize=1024)
def _hand(cards: tuple[Agent, ...]) -> bytes:
    return b"".join(at_least(cards.count(agent), min(COPIES[agent], 3)) for agent in _AGENTS)


@lru_cache(maxsize=4096)
def _counts(cards: tuple[Agent, ...]) -> bytes:
    return numbers(*(cards.count(agent) / 2 for agent in _AGENTS))


@lru_cache(maxsize=256)
def _known(readings: Readings) -> bytes:
    return _counts(tuple(surely_held(readings)))


@lru_cache(maxsize=1024)
def _supply(supply: tuple[Gear, ...]) -> bytes:
    return flags(gear in supply for gear in Gear)


@cache
def _deck(cards: int) -> bytes:
    return numbers(cards / 20, max(8 - cards, 0) / 4)


_NO_OUTLOOK = bytes(len(_RESULT[None] + _lead(0) + _sets((), False)[0] * 2))
_NO_OUTLOOKS = _NO_OUTLOOK * 2
