"""What is asked while a copy is bred: a rival, then each trait. The deduction is the player's."""

from spytui.games.zoologistics.wording import arithmetic, copying
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed
from spytui.rules.zoologistics import GAME
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Spot, Trait
from spytui.rules.zoologistics.scoring import for_matching
from spytui.rules.zoologistics.view import Position, unmatched
from spytui.wording.prompts import Choice, Prompt, numbered, refused

BREED = "breed"
"""The button, and the draft of a copy whose rival is not yet chosen."""


def button(position: Position, seat: Seat) -> Choice:
    label = "Breed a copy"
    if arithmetic.lacking(position, seat):
        choice = refused(BREED, label, GAME.refusal(position, "copy"), "copies")
    else:
        rivals = unmatched(position.keepers, seat)
        best = max(rivals, key=lambda r: for_matching(position.edition, position.keepers, r))
        news = "" if position.keeper(seat).created else " It shows that yours is created."
        detail = f"{stakes(position, best)}{news}"
        choice = Choice(BREED, label, then=BREED, detail=detail, topic="copies", prefix="copy")
    return choice._replace(key="b", button=True)


def whose(position: Position, seat: Seat, names: Names) -> Prompt:
    rivals = unmatched(position.keepers, seat)
    seen = {rival: position.keeper(seat).cards_seen(rival) for rival in rivals}
    choices = [
        Choice(
            Picking(rival),
            f"Copy {names.possessive(rival)} species",
            then=Building(rival, ()),
            detail=f"You have seen {counted(seen[rival], 'card')}. {stakes(position, rival)}",
            prefix=f"copy {rival}",
        )
        for rival in rivals
    ]
    cursor = Picking(max(seen, key=seen.__getitem__))
    return Prompt("Whose species will you copy?", numbered(choices), cursor)


def supposed(position: Position, draft: Building) -> tuple[Trait | None, ...]:
    """The traits chosen, and for the later spots those that were seen."""
    return (*draft.traits, *position.traits(draft.rival)[len(draft.traits) :])


def next_trait(position: Position, seat: Seat, names: Names, draft: Building) -> Prompt:
    rival, place = draft.rival, len(draft.traits)
    choices = []
    for trait in DECKS[list(Spot)[place]]:
        longer = Building(rival, (*draft.traits, trait))
        objection = copying.ruled_out(position, names, longer)
        if longer.traits in position.copies_of(seat, rival):
            objection = "you have bred this one, and it was wrong"
        detail = f"Impossible: {objection}." if objection else _about(position, longer)
        choices.append(copying.trait_choice(longer, detail)._replace(risky=bool(objection)))
    sound = (each.target for each in choices if not each.risky)
    cursor = next(
        sound, Building(rival, (*draft.traits, possible_traits(position, rival)[place][0]))
    )
    return copying.trait_prompt(names, draft, choices, cursor)


def _about(position: Position, draft: Building) -> str:
    trait = draft.traits[-1]
    about = f"It takes {listed(lab.title() for lab in LABS_FOR[trait])}."
    if trait in position.traits(draft.rival):
        about = "You have seen this card."
    return f"{about} {stakes(position, draft.rival)}" if len(draft.traits) == len(Spot) else about


def stakes(position: Position, rival: Seat) -> str:
    prize = signed(for_matching(position.edition, position.keepers, rival))
    return f"A right copy is {prize}, a wrong one {signed(position.edition.for_a_wrong_copy)}."
