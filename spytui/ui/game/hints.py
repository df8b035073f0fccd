"""Hints on the table: the choices that lead to each hinted move, and the one being followed."""

from collections.abc import Hashable, Mapping, Sequence

from spytui.bots.advice import Hint, Review, how_often, in_words, mixed
from spytui.rules.contract import Move
from spytui.ui.game.choosing import Route
from spytui.ui.game.state import Advice
from spytui.wording.prompts import Choice, Draft


def margin(review: Review) -> str:
    """Words in place of the better move's chance, where two figures would mislead."""
    return "by a little" if review.is_slight else ""


def reviewed(review: Review, with_better: bool) -> list[Advice]:
    if not with_better:
        return [_advice_for("Your move:", review.made)]
    better = _advice_for("Better:", review.best)
    better = better._replace(chance=margin(review) or better.chance)
    return [_advice_for("Yours:", review.made), better]


def _advice_for(label: str, hint: Hint) -> Advice:
    return Advice(label, hint.reason.what, f"{in_words(hint.chance)} to win", hint.reason.why)


class Hints:
    def __init__(self, hints: Sequence[Hint], routes: Mapping[Move, Route]) -> None:
        self._hints = hints
        self._routes = [routes.get(hint.move, {}) for hint in hints]
        self._current = 0

    def show_next(self) -> None:
        self._current = (self._current + 1) % len(self._hints)

    def next_choice(self, draft: Draft) -> Choice | None:
        """Towards the hint that is being shown, or else one that this draft is on the way to."""
        on_the_way = [place for place, route in enumerate(self._routes) if draft in route]
        if on_the_way and self._current not in on_the_way:
            self._current = on_the_way[0]
        return self._routes[self._current].get(draft)

    def advice(self) -> Advice:
        hint, label = self._hints[self._current], f"#{self._current + 1}"
        if hint in mixed(self._hints):
            label += f" Several are sound. {how_often(hint.share).capitalize()}:"
        return _advice_for(label, hint)

    def badges(self, draft: Draft) -> dict[Hashable, str]:
        """Where two hints begin alike, the one being shown has the last word."""
        return {
            choice.target: f"#{place + 1}"
            for place in (*reversed(range(len(self._hints))), self._current)
            if (choice := self._routes[place].get(draft))
        }
