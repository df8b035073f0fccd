"""An edition in a few short paragraphs."""

from spytui.rules.text import signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.editions import Edition


def brief(edition: Edition) -> tuple[str, ...]:
    species = (
        f"Your secret species is {len(pieces.Spot)} trait cards, its recipe, and takes "
        f"{pieces.RECIPE_TOKENS} research tokens to create. Everyone sees your tokens, so spare "
        "ones are decoys that hide your recipe."
    )
    turn = (
        f"On your turn, take {pieces.TOKENS_A_TURN} tokens from the board, which refills, or spy: "
        "one die picks a rival and the other a card. Each spy point can shift a die by 1. You "
        f"start with {pieces.STARTING_SPY_POINTS}, and each new card that you see is another."
    )
    if edition.locks:
        turn += (
            f" You may see only {edition.cards_on_view} of a rival's cards. Once spied on, you may "
            f"spend one turn to lock spies out for {edition.lock_in_a_crowd} rounds, or "
            f"{edition.lock_in_a_duel} with two players."
        )
    return species, turn, _breeding(edition) if edition.breeding else _writing(edition)


def _breeding(edition: Edition) -> str:
    return (
        f"A created species scores {edition.for_creating} and lets you spend a turn on a copy of "
        f"a rival's. The first right one is {signed(edition.for_a_first_match)} and later ones "
        f"{signed(edition.for_a_match)}, each {signed(edition.for_being_matched)} for them. A "
        f"wrong one is {signed(edition.for_a_wrong_copy)}. Match every rival to end the game early."
    )


def _writing(edition: Edition) -> str:
    return (
        f"After the last round, a created species scores {edition.for_creating} and lets you write "
        f"copies: guesses at your rivals'. A right copy is {signed(edition.for_a_match)} for you "
        f"and {signed(edition.for_being_matched)} for them. Each token scores "
        f"{edition.for_a_token}, and each spy point {edition.for_a_spy_point}."
    )
