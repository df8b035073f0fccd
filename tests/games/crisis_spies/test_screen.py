"""What the screen of CRISIS: Spies shows before a choice."""

from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.crisis_spies.screen import DISPLAY
from spytui.games.crisis_spies.widgets import spying
from spytui.match.referee import Referee
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Manager, Office, Phase, Player, Space, Spy
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.names import Names
from spytui.ui.display import Look
from tests.games.surveying import (
    SHORT,
    SIZES,
    USUAL_LONGEST,
    asking,
    first_look,
    painted,
    sensible_views,
    shows,
)
from tests.rules.crisis_spies.scenes import Table
from tests.variants import variants_of

SPEC = CATALOG.by_id("crisis-spies")
ADA = Names(SHORT[:5], 1)
EVERYONE = tuple(Employee) * 2


def staged(*players, **changes):
    """Ada's view of five seats, the first of them as given."""
    records = (variant.record(1) for variant in variants_of(SPEC))
    view = Referee(next(record for record in records if len(record.players) == 5)).view(1)
    board = view.position.board
    board = board._replace(players=(*players, *board.players[len(players) :]), **changes)
    return replace(view, position=replace(view.position, board=board))


def screen_of(view):
    prompt = DISPLAY.prompt(view, ADA, None)
    return painted(DISPLAY, asking(view, ADA, [], prompt, None, prompt.choices[0]), SIZES[0]).text()


def test_exports_still_to_come_count_towards_the_goal_while_spies_act():
    export = Space(Office.EXPORT, "army-rations")
    holder = Player(CONTRACTS[export.what].goods)
    view = staged(holder, phase=Phase.SPYING, spies=(Spy(1, True),), placed=(Manager(1, export),))
    assert f"on course for {5 + view.position.board.news.export_vp}:" in screen_of(view)


def test_the_final_board_counts_credits_and_loans_into_the_score():
    view = staged(Player(Wealth(credits=35, vp=89), loans=1), phase=Phase.OVER)
    assert "Score 93" in screen_of(view)


def test_an_idle_company_says_that_its_staff_are_taken():
    owner = Player(Wealth(), (Employee.WORKER,), ("coal-pit", "quarry"))
    assert "idle: its staff work elsewhere" in screen_of(staged(owner, phase=Phase.PRODUCTION))


def test_a_spy_tile_has_two_sides():
    board = staged().position.board
    assert len({spying.tile(board, seat).art for seat in board.order}) == 2


def test_a_well_played_five_seat_game_fits_and_always_shows_the_goal():
    *views, _ = sensible_views(SPEC, 5, 1)
    for view in views:
        prompt, canvas = first_look(DISPLAY, view, USUAL_LONGEST)
        assert shows(canvas, prompt.question)
        assert f"Goal {view.position.board.goal} VP" in canvas.text()


@pytest.mark.parametrize("event", NEWS)
def test_every_event_fits_its_line(event):
    assert NEWS[event].text in screen_of(staged(events=(event,)))


def test_overtime_says_what_it_adds_above_the_companies_to_choose_from():
    view = staged(Player(Wealth(), EVERYONE[:4], ("quarry",), managers=1))
    card = Influence.OVERTIME
    prompt = DISPLAY.prompt(view, ADA, card)
    canvas = painted(DISPLAY, asking(view, ADA, [], prompt, card, prompt.choices[0]), SIZES[0])
    assert shows(canvas, "Raise one company's output this round, as an extra employee would.")
    assert shows(canvas, "your round ends with +1 Mineral.")


def test_the_header_keeps_each_phase_with_its_own_round():
    table = Table().own(3, COMPANIES["wheat-farm"]).rig(1, loans=1).end_planning()
    scenes = table.game.play(3, "produce wheat-farm", with_snapshots=True).scenes(1)
    assert [(scene.report.kind, DISPLAY.status(scene.position)) for scene in scenes] == [
        ("produced", "round 2 of 7 · production"),
        ("evaluated", "round 2 of 7 · evaluation"),
        ("round", "round 3 of 7 · event"),
        ("interest", "round 3 of 7 · event"),
    ]
    view = table.game.view(1)
    assert DISPLAY.status(view.position) == "round 3 of 7 · planning"
    opening = Look(replace(view, position=scenes[-1].position), ADA, "Playing it out…", [])
    assert "✓Wheat Farm" not in painted(DISPLAY, opening, SIZES[0]).text()
