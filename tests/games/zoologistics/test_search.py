"""What Zoologistics' hard bot and its hints can be relied on to see."""

from itertools import combinations_with_replacement

import pytest

from spytui.bots.advice import hints
from spytui.bots.levels import Bot
from spytui.games.zoologistics.bot import TACTICS
from spytui.games.zoologistics.bot.beliefs import belief
from spytui.games.zoologistics.bot.guessing import match_chances, parts, puzzle
from spytui.games.zoologistics.bot.heaps import heaped
from spytui.match.view import View
from spytui.rules.events import redact
from spytui.rules.names import Names
from spytui.rules.zoologistics.pieces import Lab, needs, rounds
from tests.rules.zoologistics.scenes import RECIPES, Table, at_the_copies, cards_of, tokens_for

ANATOMY, DIET, GENETICS, HABITAT = Lab
NAMES = Names(("Ada", "Bartholomew"), 1)


def view_of(table):
    state, log = table.state, tuple(redact(event, 1) for event in table.log)
    moves = tuple(state.moves(1))
    return View("zoologistics", 2, {}, 1, state.view(1), state.to_act(), moves, log, 0, None)


def last_round(table, board):
    table.state.round, table.state.board = rounds(2), board
    return view_of(table)


def after_research(*pairs):
    """Seat 2 takes each pair from a board that has one token of every lab."""
    table = Table().give(1, looked=cards_of(2, 3))
    for pair in pairs:
        table.idle().state.board = tuple(Lab)
        table.play(f"research {' '.join(pair)}", *pair)
    return table


def test_it_finishes_its_species_in_the_last_round():
    view = last_round(Table().give(1, tokens=needs(RECIPES[0][:-1])), tuple(Lab))
    assert Bot("hard", 1, 0.02).choose(view) == "research anatomy habitat"


def test_it_takes_the_token_that_a_rival_needs_to_finish():
    table = Table().give(1, tokens=tokens_for(1), looked=cards_of(2, 4))
    table.give(2, tokens=needs(RECIPES[1][:-1]) + (DIET,) * 7, looked=cards_of(1, 4))
    view = last_round(table, (ANATOMY, ANATOMY, GENETICS, HABITAT))
    assert "habitat" in Bot("hard", 1, 0.03).choose(view)


def test_a_rival_who_turns_to_spying_is_believed_to_have_finished():
    table = after_research((DIET, HABITAT), (DIET, HABITAT), (ANATOMY, DIET), (DIET, HABITAT))
    before = belief(view_of(table), 2)[RECIPES[1]]
    after = belief(view_of(table.run_out_the_clock().give(2, created=None)), 2)[RECIPES[1]]
    assert 0.5 < before < after


def test_a_recipe_seen_whole_is_matched_whatever_its_owner_holds():
    whole = parts(RECIPES[1])[-1]
    for tokens in combinations_with_replacement(Lab, 3):
        assert match_chances([puzzle(whole, whole, heaped(tokens * 6))], 1) == [1]


def test_a_guesser_still_guesses_when_the_tokens_are_wildly_unlikely():
    colour, whole = parts(RECIPES[1])[1], parts(RECIPES[1])[-1]
    assert puzzle(whole, colour, heaped((GENETICS,) * 26)).chances[0] > 0


def test_a_sure_match_is_hinted_as_a_sure_win():
    view = view_of(at_the_copies(creators=(1,)).give(1, looked=cards_of(2, 4)))
    ((move, chance, reason),) = hints(view, NAMES, 1, 0.02)
    assert move == f"copy 2 {' '.join(RECIPES[1])}"
    assert chance == pytest.approx(1)
    assert reason.why == "It is the only recipe that fits, so it scores +12."


def test_a_reason_warns_of_giving_up_the_species():
    view = last_round(Table().give(1, tokens=needs(RECIPES[0][:-1])), tuple(Lab))
    warned = {move for move in view.moves if "too few" in TACTICS.explain(view, move, NAMES).why}
    assert warned == set(view.moves) - {"research anatomy habitat"}


def test_every_copy_has_a_line_of_its_own():
    view = view_of(at_the_copies().give(1, looked=cards_of(2, 4)))
    lines = {TACTICS.explain(view, move, NAMES).what for move in view.moves}
    assert len(lines) == len(view.moves)
    assert max(map(len, lines)) <= 50
