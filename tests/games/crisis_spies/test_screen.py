"""What the screen of CRISIS: Spies shows before a choice."""

import re
from dataclasses import replace

import pytest

from spytui.games import catalog
from spytui.games.crisis_spies.lines import VOICE
from spytui.games.crisis_spies.screen import DISPLAY
from spytui.games.crisis_spies.widgets import labels, spying
from spytui.games.crisis_spies.widgets.planning import WARNING
from spytui.match.referee import Referee
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.narration import narrate
from spytui.rules.crisis_spies.view import Manager, Office, Phase, Player, Space, Spy
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.ui.display import Look
from spytui.ui.drawing.text import plain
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

SPEC = catalog.by_id("crisis-spies")
ADA = Names(SHORT[:5], 1)
EVERYONE = tuple(Employee) * 2


def staged(*players, **changes):
    """Ada's view of five seats, the first of them as given."""
    records = (variant.record(1) for variant in variants_of(SPEC))
    view = Referee(next(record for record in records if len(record.players) == 5)).view(1)
    board = view.position.board
    board = board._replace(players=(*players, *board.players[len(players) :]), **changes)
    return replace(view, position=replace(view.position, board=board))


def choice_of(view, target):
    return next(c for c in DISPLAY.prompt(view, ADA, None).choices if c.target == target)


def screen_of(view):
    prompt = DISPLAY.prompt(view, ADA, None)
    return painted(DISPLAY, asking(view, ADA, [], prompt, None, prompt.choices[0]), SIZES[0]).text()


def test_a_purchase_warns_until_a_loan_would_pay_for_it():
    farm, poor = Space(Office.BUY, "wheat-farm"), Player(Wealth(), EVERYONE, managers=2)
    assert "Cannot pay" in choice_of(staged(poor, for_sale=(farm.what,)), farm).detail
    lent = staged(poor, for_sale=(farm.what,), placed=(Manager(1, Space(Office.LOAN)),))
    assert not choice_of(lent, farm).detail.startswith(WARNING)


def test_a_purchase_names_the_employee_that_it_lacks():
    shop = Space(Office.BUY, "pawnshop")
    view = staged(Player(Wealth(credits=99), (), managers=1), for_sale=(shop.what,))
    assert "1 Banker short" in choice_of(view, shop).detail


def test_an_export_counts_what_production_will_make():
    export = Space(Office.EXPORT, "ferry-stores")
    idle = Player(Wealth(), EVERYONE, managers=1)
    assert "Cannot deliver" in choice_of(staged(idle, contracts=(export.what,)), export).detail
    farming = staged(idle._replace(companies=("wheat-farm",)), contracts=(export.what,))
    assert not choice_of(farming, export).detail.startswith(WARNING)


def test_the_proposed_staffing_keeps_the_goods_that_an_export_needs():
    export = Space(Office.EXPORT, "army-rations")
    owner = Player(CONTRACTS[export.what].goods, EVERYONE, ("taverna",))
    view = staged(owner, phase=Phase.PRODUCTION)
    assert "taverna" in choice_of(view, "accept").move
    view = staged(owner, phase=Phase.PRODUCTION, placed=(Manager(1, export),))
    assert choice_of(view, "accept").move == "produce nothing"
    assert DISPLAY.prompt(view, ADA, None).cursor == "accept"


def test_exports_still_to_come_count_towards_the_goal_while_spies_act():
    export = Space(Office.EXPORT, "army-rations")
    holder = Player(CONTRACTS[export.what].goods)
    view = staged(holder, phase=Phase.SPYING, spies=(Spy(1, True),), placed=(Manager(1, export),))
    assert f"on course for {5 + view.position.board.news.export_vp}:" in screen_of(view)


def test_the_final_board_counts_credits_and_loans_into_the_score():
    view = staged(Player(Wealth(credits=35, vp=89), loans=1), phase=Phase.OVER)
    assert "Score 93" in screen_of(view)


def test_the_last_round_promises_nothing_for_a_later_one():
    view = staged(Player(Wealth(), managers=1), round=economy.ROUNDS)
    for choice in DISPLAY.prompt(view, ADA, None).choices:
        assert "later round" not in choice.detail
        assert "first next round" not in choice.detail


def test_an_idle_company_says_that_its_staff_are_taken():
    owner = Player(Wealth(), (Employee.WORKER,), ("coal-pit", "quarry"))
    assert "idle: its staff work elsewhere" in screen_of(staged(owner, phase=Phase.PRODUCTION))


@pytest.mark.parametrize(
    ("change", "finances", "words"),
    [
        (25, 90, "full, at 90"),
        (6, 66, "rose to 66"),
        (0, 60, "stay at 60"),
        (-8, 52, "fell to 52"),
        (-70, 0, "bankrupt"),
    ],
)
def test_the_log_says_what_became_of_the_finances(change, finances, words):
    facts = {"goal": 9, "change": change, "finances": finances}
    assert narrate(Report("evaluated", None, facts), ADA).endswith(f"{words}.")


def test_a_spy_shows_what_it_would_take_from_each_of_twenty_companies():
    ids = list(COMPANIES)[-20:]
    owned = [tuple(ids[start::4]) for start in range(4)]
    rivals = [Player(Wealth(), companies=each, activated=each) for each in owned]
    view = staged(Player(Wealth()), *rivals, phase=Phase.SPYING, spies=(Spy(1, ready=True),))
    text = screen_of(view)
    for choice in DISPLAY.prompt(view, ADA, None).choices:
        assert " ".join(choice.label.split()) in " ".join(text.split())
    assert choice_of(view, "resort").label.endswith("$5 2VP")


def test_a_spy_tile_has_two_sides():
    board = staged().position.board
    assert len({spying.tile(board, seat).art for seat in board.order}) == 2


@pytest.mark.parametrize("seats", SPEC.seats)
def test_the_notes_give_this_tables_own_goals(seats):
    view = next(sensible_views(SPEC, seats, 1))
    notes = map(plain, DISPLAY.notes(view, Names(SHORT[:seats], view.seat)))
    goals = next(line for line in notes if "goal" in line)
    assert [int(word) for word in goals.split()[2:]] == list(economy.goals("normal", seats))


def test_a_well_played_five_seat_game_fits_and_always_shows_the_goal():
    *views, _ = sensible_views(SPEC, 5, 1)
    for view in views:
        prompt, canvas = first_look(DISPLAY, view, USUAL_LONGEST)
        assert shows(canvas, prompt.question)
        assert f"Goal {view.position.board.goal} VP" in canvas.text()


def test_the_menu_and_the_screen_say_that_the_economy_is_a_house_design():
    for words in (SPEC.pitch, DISPLAY.goal, DISPLAY.brief[0]):
        assert "house" in words
        assert "not the full CRISIS" in words


def test_one_of_anything_is_singular():
    wealth = Wealth(food=1, minerals=-1, credits=1)
    assert wealth.in_words() == "1 Food, −1 Mineral, 1 credit"
    assert labels.change(wealth) == "+1 Food, −1 Mineral, +1 credit"
    assert "−1 Mineral " in plain(labels.amounts(wealth))
    assert labels.change(Wealth(minerals=2, credits=-2)) == "+2 Minerals, −2 credits"


def test_line_mode_counts_the_tiles_in_the_bag_in_the_plural():
    notes = VOICE.notes(staged(bag=("banker", "spy", "spy", "worker", "worker")), ADA)
    assert "Tiles in the bag: 1 Banker, 2 Spies and 2 Workers." in notes


def test_an_event_says_credits_in_words():
    assert NEWS["cheap-money"].text == "Companies cost 2 credits less; interest is 1 credit less."


@pytest.mark.parametrize("event", NEWS)
def test_every_event_fits_its_line(event):
    assert NEWS[event].text in screen_of(staged(events=(event,)))


def test_line_mode_has_no_dollar_sign_and_no_plural_after_a_one():
    said = []
    for view in sensible_views(SPEC, 2, 1):
        names = Names(SHORT[:2], view.seat)
        said += [*VOICE.table(view, names), *VOICE.notes(view, names)]
        said += [reason.why for reason in VOICE.described(view, names, view.moves[:12])]
    assert any("every 5 credits add 1 VP" in line for line in said)
    assert not [line for line in said if re.search(r"\$|\b1 (Minerals|credits)", line)]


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
