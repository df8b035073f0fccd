"""What the learned value makes of every way that this turn can end."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from spytui.bots.encoding import Array
from spytui.bots.network import Network, logistic
from spytui.games.agent_avenue.bot.features import AvenueFeatures
from spytui.games.agent_avenue.bot.hand_tables import AGENTS, KEPT, LAID
from spytui.rules.agent_avenue.cards import HAND_SIZE
from spytui.rules.agent_avenue.clues import ANY, Reading
from spytui.rules.agent_avenue.sampling import sample
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng

_UNKNOWN_HAND = (Reading((ANY,) * HAND_SIZE, (), (ANY,)),)


def payoffs(
    position: Position, kinds: Sequence[int], network: Network, rng: Rng, worlds: int
) -> Array:
    """The offerer's chance, by the agent that they recruit, the taker's, and the cards kept."""
    each = [_in_world(sample(position, rng), kinds, network, rng) for _ in range(worlds)]
    mean: Array = sum(each[1:], each[0]) / worlds
    return mean


def _in_world(world: Avenue, kinds: Sequence[int], network: Network, rng: Rng) -> Array:
    offerer, taker = world.active + 1, 2 - world.active
    if world.phase is Phase.OFFER:
        world.apply(offerer, world.moves(offerer)[0], rng, None)
    hand = world.hands[offerer]
    hand.readings, hand.clues = _UNKNOWN_HAND, []
    drawn = rng.shuffled(world.deck)[:LAID]
    ends = np.zeros((len(AGENTS), len(AGENTS), len(KEPT)))
    going_on: dict[tuple[int, int], AvenueFeatures] = {}
    for own, other in product(kinds, repeat=2):
        after = world.copy()
        after.face_up, after.face_down = AGENTS[own], AGENTS[other]
        after.apply(taker, "take down", rng, None)
        if outcome := after.outcome():
            ends[own, other] = offerer in outcome.winners
            continue
        mover = after.to_act()[0]
        features = AvenueFeatures(after.view(mover), mover)
        if mover == taker:
            going_on[own, other], last = features, after
        else:  # while the offerer shops, the world's own hand stands for every one
            ends[own, other] = logistic(_leads(network, [features], [features.secrets(after)]))[0]
    if going_on:
        views, hands = list(going_on.values()), []
        for kept in KEPT:
            last.hands[offerer].cards = sorted((*kept, *drawn))
            hands.append(views[-1].secrets(last))
        ends[tuple(zip(*going_on, strict=True))] = logistic(-_leads(network, views, hands))
    return ends


def _leads(network: Network, views: Sequence[AvenueFeatures], secrets: Sequence[bytes]) -> Array:
    """The mover's log-odds of winning, by view and by secrets."""
    scores = network.value.grid(network.summaries([each.view() for each in views]), secrets)
    leads: Array = scores[..., 1] - scores[..., 2]
    return leads
