"""The chance of winning, from the lead and from how near each player is to unmasking the other."""

from collections.abc import Iterable, Mapping
from math import fsum, log, sqrt
from typing import TypeAlias

from spytui.bots.odds import logistic
from spytui.games.animals_in_espionage.bot.evaluation import Stakes, worth_of
from spytui.rules.animals_in_espionage.cards import WAGERS, Animal
from spytui.rules.animals_in_espionage.rounds import Round, collected, rival_of
from spytui.rules.animals_in_espionage.scoring import Guess
from spytui.rules.seats import Seat

Identities: TypeAlias = Mapping[Animal | None, float]

# Fitted by maximum likelihood to 900 games between normal bots. "A round" is each one left.
_SPREAD = 0.2
_SPREAD_A_ROUND = 0.47
_BELIEF_NOISE = 0.75
_BELIEF_NOISE_A_ROUND = 0.18
_LEARNT_A_ROUND = 0.26
_INSIGHT_A_ROUND = 0.43
_OFFSET = -0.25

_SWING = 2 * max(WAGERS)
_WAGER_HABITS = {1: 0.15, 2: 0.1, 3: 0.75}
_KEENNESS = 3
_BLIND_GUESS_RATES = (0.1, 0.5)
"""How often a shrewd player, and any other, guesses without regard to the evidence."""


def gained(rounds: Iterable[Round], seat: Seat, truth: Stakes) -> float:
    """What these rounds add to the final lead. Each card goes one way, so counts half its stake."""
    return (
        worth_of(collected(rounds, seat), truth)
        - worth_of(collected(rounds, rival_of(seat)), truth)
    ) / 2


def unmasking(beliefs: Identities, identity: Animal | None, rounds_left: int) -> float:
    """The chance that a player with these beliefs will name this identity in the end."""
    runner_up = max([weight for animal, weight in beliefs.items() if animal is not identity])
    evidence = log(beliefs[identity] / runner_up) / (
        _BELIEF_NOISE + _BELIEF_NOISE_A_ROUND * rounds_left
    )
    return logistic(evidence + _LEARNT_A_ROUND * rounds_left)


def win_chance(lead: float, unmasks: float, unmasked: float, rounds_left: int) -> float:
    spread = sqrt(_SPREAD + _SPREAD_A_ROUND * rounds_left)
    lead += _INSIGHT_A_ROUND * rounds_left * (unmasks - unmasked) + _OFFSET
    only_we, only_they = unmasks * (1 - unmasked), unmasked * (1 - unmasks)
    return (
        only_we * logistic((lead + _SWING) / spread)
        + only_they * logistic((lead - _SWING) / spread)
        + (1 - only_we - only_they) * logistic(lead / spread)
    )


def likely_guesses(beliefs: Identities, shrewd: float) -> dict[Guess, float]:
    """Mostly the chief suspect for the top wager, but a person may go by a hunch."""
    keen = {animal: weight**_KEENNESS for animal, weight in beliefs.items() if animal}
    hunch = shrewd * _BLIND_GUESS_RATES[0] + (1 - shrewd) * _BLIND_GUESS_RATES[1]
    total = fsum(keen.values())
    return {
        Guess(animal, wager): habit * (hunch / len(keen) + (1 - hunch) * weight / total)
        for animal, weight in keen.items()
        for wager, habit in _WAGER_HABITS.items()
    }
