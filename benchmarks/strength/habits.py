"""Learning which card a player of Agent Avenue hides, from what the taker can see.

A card's odds start as normal's own inference. Each sign that fits the card then multiplies them by
a weight, which stays near 1 unless the games studied have much to say of that sign. So a rare
situation falls back on the coarser signs, and in the end on normal.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import exp, prod
from typing import Any, NamedTuple

from spytui.games.agent_avenue.bot.evaluation import Evaluator
from spytui.games.agent_avenue.bot.heuristic import _RIVAL_CARE, _offer_values, might_be_hidden
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.view import Phase
from spytui.rules.seats import ALL_SEEING, Seat

_PRIOR_COUNT = 12.0
"""How many sightings a sign needs before they count for as much as the odds without it."""
_PASSES = 4


class Suspect(NamedTuple):
    odds: float
    signs: tuple[Hashable, ...]


class Observation(NamedTuple):
    suspects: Mapping[Agent, Suspect]
    hidden: Agent


def suspects(evaluator: Evaluator) -> dict[Agent, Suspect]:
    """The unseen cards that may lie face down."""
    up, splits = evaluator.position.face_up, evaluator.splits()
    assert up
    ours, theirs = evaluator.ours.agents, evaluator.theirs.agents
    copies = might_be_hidden(evaluator)
    appeal = _offer_values({(b, a): 1 - chance for (a, b), chance in splits.items()}, up, copies)
    last_offer = ours[-2:-1] + theirs[-2:-1]
    discards = evaluator.position.hand(evaluator.position.laid_by[-1]).discards_left

    def signs(down: Agent) -> tuple[Hashable, ...]:
        if_up, if_down = splits[up, down], splits[down, up]
        gain = max(-4, min(4, round((if_down - if_up) * 10)))
        ends = [chance if chance in (0, 1) else None for chance in (if_up, if_down)]
        up_stands = (up, ours.count(up), theirs.count(up))
        down_stands = (down, ours.count(down), theirs.count(down))
        return (
            ("card", down),
            ("appeal", sum(appeal[card] > appeal[down] for card in copies)),
            ("gain", gain),
            ("ends", *ends),
            ("just offered", down in last_offer, evaluator.unseen[down]),
            ("pair", up, down),
            ("standing", down_stands),
            ("gain beside", up, gain),
            ("after discards", discards, down),
            ("beside standing", up_stands, down),
            ("both standings", up_stands, down_stands),
        )

    return {
        down: Suspect(count * exp(appeal[down] / _RIVAL_CARE), signs(down))
        for down, count in copies.items()
    }


def predict(among: Mapping[Agent, Suspect], habits: Mapping[Hashable, float]) -> dict[Agent, float]:
    odds = {
        card: suspect.odds * prod(habits.get(sign, 1.0) for sign in suspect.signs)
        for card, suspect in among.items()
    }
    total = sum(odds.values())
    return {card: each / total for card, each in odds.items()}


def observations_in(record: Mapping[str, Any], offerers: Sequence[Seat]) -> Iterator[Observation]:
    """Each offer of these seats as its taker saw it, with the card that was then turned up."""
    referee = Referee(Record.from_dict(record, CATALOG.by_id))
    for _ in referee.follow_record():
        truth = referee.state.view(ALL_SEEING)
        if truth.phase is Phase.TAKE and truth.laid_by[-1] in offerers:
            among = suspects(Evaluator(referee.state.view(truth.deciders[0])))
            if truth.face_down in among:
                yield Observation(among, truth.face_down)


def learn(observations: Sequence[Observation]) -> dict[Hashable, float]:
    """Each sign's weight, by iterative scaling: one kind of sign at a time, coarse to fine."""
    habits: dict[Hashable, float] = {}
    cases = [
        (each, {card: one.odds for card, one in each.suspects.items()}) for each in observations
    ]
    kinds = len(observations[0].suspects[observations[0].hidden].signs) if observations else 0
    for kind in list(range(kinds)) * _PASSES:
        seen: dict[Hashable, float] = defaultdict(float)
        expected: dict[Hashable, float] = defaultdict(float)
        for (among, hidden), odds in cases:
            seen[among[hidden].signs[kind]] += 1
            total = sum(odds.values())
            for card, suspect in among.items():
                expected[suspect.signs[kind]] += odds[card] / total
        change = {
            sign: (seen[sign] + _PRIOR_COUNT) / (count + _PRIOR_COUNT * habits.get(sign, 1.0))
            for sign, count in expected.items()
        }
        habits.update({sign: habits.get(sign, 1.0) * by for sign, by in change.items()})
        for (among, _), odds in cases:
            for card, suspect in among.items():
                odds[card] *= change[suspect.signs[kind]]
    return habits
