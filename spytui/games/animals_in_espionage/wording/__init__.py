"""Animals in Espionage in words."""

from collections.abc import Mapping, Sequence

from spytui.games.animals_in_espionage.wording import notes, prompts
from spytui.rules.animals_in_espionage.cards import (
    LAID_FACE_UP,
    ROUNDS,
    WAGERS,
    WALRUSES_TO_LOOK,
    Animal,
)
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.text import (
    counted,
    spelled,
)
from spytui.wording.contract import Wording
from spytui.wording.prompts import Draft


class AnimalsWording(Wording[Position]):
    goal = (
        "Each star is a point if you collect your identity or the double agent, or slip your spy "
        f"to your rival. After {spelled(ROUNDS)} rounds, guess their identity."
    )
    brief = (
        "You have a secret identity and a secret spy. Score 1 for each star of your identity "
        "or the double agent in your pile, and of your spy in your rival's. “Fox 2” is one Fox "
        "card with two stars.",
        f"Take turns to lay {spelled(LAID_FACE_UP)} cards in two piles and hand over another. The "
        "other player adds it to a pile and takes either; the splitter gets the rest. After "
        f"{spelled(ROUNDS)} rounds, each wagers {min(WAGERS)} to {max(WAGERS)} points on the "
        "other's identity. A tie goes to the most double-agent points.",
        "Choosing a card slides it one place: left pile, middle, right pile, and round. The "
        "top right counts each suspect's stars that your rival took and left when they picked a "
        "pile. Your marks on it are private, and last while the table is open.",
        "Mole: one more card goes face down, and Moles in your rival's pile score for you. "
        f"Walrus: {spelled(WALRUSES_TO_LOOK)} walrus cards show you the hidden double agent. House "
        "rules: the star counts, using both variants, and sharing a full tie.",
    )

    prompt = staticmethod(prompts.prompt)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        stages = {Phase.GUESS: "the guess", Phase.OVER: "the count"}
        return (stages.get(position.phase, f"round {position.round} of {ROUNDS}"),)

    def standing(self, position: Position, seat: Seat) -> str:
        if position.cover(seat).identity:
            return counted(position.score(seat).total, "point")
        return counted(len(position.pile(seat)) + position.unseen_in_pile(seat), "card")

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        draws = (at for at, report in enumerate(log) if report.kind == "drew")
        guess = {at: "The guess" for at, report in enumerate(log) if report.kind == "guessing"}
        return {at: f"Round {number}" for number, at in enumerate(draws, 1)} | guess

    def topic(self, position: Position, draft: Draft) -> str:
        if position.phase is Phase.OVER:
            return "scoring"
        return "wager" if isinstance(draft, Animal) else position.phase.value


WORDING = AnimalsWording()
