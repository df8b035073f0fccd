"""What CRISIS: Spies says before a choice."""

import re
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.crisis_spies.lines import LINES
from spytui.games.crisis_spies.wording import WORDING, labels
from spytui.match.referee import Referee
from spytui.plain.speech import say_sections
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import LATEST
from spytui.rules.crisis_spies.narration import narrate
from spytui.rules.crisis_spies.state import Crisis
from spytui.rules.crisis_spies.view import Manager, Office, Phase, Player, Space, Spy
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.wording.sections import plain
from tests.games.walking import SHORT, sensible_views, text_of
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


def choice_of(view, target):
    return next(c for c in WORDING.prompt(view, ADA, None).choices if c.target == target)


def test_a_purchase_warns_until_a_loan_would_pay_for_it():
    farm, poor = Space(Office.BUY, "wheat-farm"), Player(Wealth(), EVERYONE, managers=2)
    assert "Cannot pay" in choice_of(staged(poor, for_sale=(farm.what,)), farm).detail
    lent = staged(poor, for_sale=(farm.what,), placed=(Manager(1, Space(Office.LOAN)),))
    assert not choice_of(lent, farm).risky


def test_a_purchase_names_the_employee_that_it_lacks():
    shop = Space(Office.BUY, "pawnshop")
    view = staged(Player(Wealth(credits=99), (), managers=1), for_sale=(shop.what,))
    assert "1 Banker short" in choice_of(view, shop).detail


def test_an_export_counts_what_production_will_make():
    export = Space(Office.EXPORT, "ferry-stores")
    idle = Player(Wealth(), EVERYONE, managers=1)
    assert "Cannot deliver" in choice_of(staged(idle, contracts=(export.what,)), export).detail
    farming = staged(idle._replace(companies=("wheat-farm",)), contracts=(export.what,))
    assert not choice_of(farming, export).risky


def test_the_proposed_staffing_keeps_the_goods_that_an_export_needs():
    export = Space(Office.EXPORT, "army-rations")
    owner = Player(LATEST.contracts[export.what].goods, EVERYONE, ("taverna",))
    view = staged(owner, phase=Phase.PRODUCTION)
    assert "taverna" in choice_of(view, "accept").move
    view = staged(owner, phase=Phase.PRODUCTION, placed=(Manager(1, export),))
    assert choice_of(view, "accept").move == "produce nothing"
    assert WORDING.prompt(view, ADA, None).cursor == "accept"


@pytest.mark.parametrize(("rules", "warned"), [(1, False), (2, True)])
def test_a_production_warns_of_the_goods_that_will_spoil(rules, warned):
    farmer = Player(Wealth(), EVERYONE, ("wheat-farm",))
    accept = choice_of(staged(farmer, phase=Phase.PRODUCTION, rules=rules), "accept")
    assert accept.move == "produce wheat-farm+1"
    assert ("3 Food will spoil" in accept.detail) == warned


def test_a_spys_target_says_what_its_owner_could_take_next():
    def running(company):
        return Player(Wealth(), companies=(company,), activated=(company,))

    players = running("cannery"), running("shipyard"), running("quarry")
    view = staged(*players, phase=Phase.SPYING, spies=(Spy(1, ready=True),))
    assert "gets the Spy, worth about 5 VP next round" in choice_of(view, "shipyard").detail
    assert "gets the Spy, worth about 6 VP next round" in choice_of(view, "quarry").detail


def test_the_last_round_promises_nothing_for_a_later_one():
    view = staged(Player(Wealth(), managers=1), round=economy.ROUNDS)
    for choice in WORDING.prompt(view, ADA, None).choices:
        assert "later round" not in choice.detail
        assert "first next round" not in choice.detail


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
    facts = {"goal": 9, "change": change, "finances": finances, "top": 90}
    assert narrate(Report("evaluated", None, facts), ADA).endswith(f"{words}.")


def test_the_menu_and_the_screen_say_that_the_economy_is_a_house_design():
    for words in (SPEC.pitch, WORDING.goal, WORDING.brief[0]):
        assert "house" in words
        assert "not the full CRISIS" in words


def test_one_of_anything_is_singular():
    wealth = Wealth(food=1, minerals=-1, credits=1)
    assert wealth.in_words() == "1 Food, −1 Mineral, 1 credit"
    assert labels.change(wealth) == "+1 Food, −1 Mineral, +1 credit"
    assert labels.change(Wealth(minerals=2, credits=-2)) == "+2 Minerals, −2 credits"


def test_an_event_says_credits_in_words():
    assert NEWS["cheap-money"].text == "Companies cost 2 credits less; interest is 1 credit less."


@pytest.mark.parametrize("seats", SPEC.seats)
def test_the_notes_give_this_tables_own_goals(seats):
    view = next(sensible_views(SPEC, seats, 1))
    goals = WORDING.notes(view, Names(SHORT[:seats], view.seat))[0].grid
    expected = LATEST.goals("normal", seats, with_spies=True)
    assert [goal for _, goal in goals.rows] == [f"{n} VP" for n in expected]


def test_the_tiles_in_the_bag_are_counted_in_the_plural():
    notes = WORDING.notes(staged(bag=("banker", "spy", "spy", "worker", "worker")), ADA)
    assert "In the hiring bag: 1 Banker, 2 Spies and 2 Workers." in text_of(notes)


def test_a_well_played_game_has_no_dollar_sign_and_no_plural_after_a_one():
    said = [str(SPEC.rulebook_facts(1)).replace("$", "")]
    for view in list(sensible_views(SPEC, 2, 1))[:-1]:
        names = Names(SHORT[:2], view.seat)
        said += [*LINES.table(view, names), text_of(WORDING.notes(view, names))]
        said += [choice.detail for choice in WORDING.prompt(view, names, None).choices]
    assert any("every 5 credits add 1 VP" in line for line in said)
    assert not [line for line in said if re.search(r"\$|\b1 (Minerals|credits)", line)]


def test_no_count_in_the_log_or_on_the_table_has_the_wrong_number():
    nouns = "Mineral|credit|loan|card|manager|Banker|Engineer|Farmer|Worker"
    wrong = re.compile(rf"(?<![\d×])1 (({nouns})s|Spies)\b|\b([02-9]|\d\d) ({nouns}|Spy)\b(?!')")
    views = list(sensible_views(SPEC, 3, 1))
    names = Names(SHORT[:3], 1)
    said = [narrate(report, names) or "" for report in views[-1].log]
    said.append(text_of(WORDING.ending(views[-1], names).secrets))
    for view in views[:-1:3]:
        said += [f"{c.detail} {c.refusal}" for c in WORDING.prompt(view, names, None).choices]
    assert any(re.search(r"\b1 Mineral\b", line) for line in said)
    assert not [line for line in said if wrong.search(line)]


def test_a_card_with_one_use_is_played_without_a_second_question():
    view = staged(Player(Wealth(), companies=("quarry",), managers=1))
    hands = ((Influence.OVERTIME,), *view.position.hands[1:])
    choice = choice_of(replace(view, position=replace(view.position, hands=hands)), "overtime")
    assert (choice.move, choice.label) == ("play overtime quarry", "Play Overtime: Quarry")


@pytest.mark.parametrize(
    ("player", "phase", "move"),
    [
        (Player(Wealth(), companies=("pawnshop",)), Phase.PRODUCTION, "produce nothing"),
        (Player(Wealth()), Phase.SPYING, "pass"),
    ],
)
def test_a_step_with_nothing_to_choose_is_a_forced_move(player, phase, move):
    """The screen makes a seat's only move by itself."""
    board = staged(player, phase=phase, spies=(Spy(1, ready=True),)).position.board
    assert Crisis(board, [()] * 5, []).moves(1) == [move]


def test_a_forced_production_says_what_each_company_lacks():
    view = staged(Player(Wealth(), companies=("pawnshop",)), phase=Phase.PRODUCTION)
    assert "Pawnshop is 1 Banker short" in LINES.prompt(view, ADA, None).question


def test_the_score_is_held_against_the_goal_only_in_a_bankrupt_nation():
    rich = Player(Wealth(credits=35, vp=52))
    standing, bankrupt = (
        WORDING.ending(staged(rich, phase=Phase.OVER, round=7, finances=left), ADA).score
        for left in (9, 0)
    )
    assert [plain(cell) for cell in standing.rows[0]][1:] == ["52", "+7", "0", "59"]
    assert (bankrupt.headings[2], plain(bankrupt.rows[0][2])) == (
        "VP against 57",
        "5 short: cannot win",
    )


def test_nobody_is_said_to_go_first_after_the_last_round():
    space = Space(Office.TURN_ORDER)
    view = staged(Player(Wealth(), managers=1), round=economy.ROUNDS)
    assert choice_of(view, space).label == "Take 6 credits for the turn order"
    view = staged(round=economy.ROUNDS, placed=(Manager(1, space),))
    facts = {"space": space, "cost": Wealth(), "gain": Wealth(credits=6)}
    told = [narrate(Report(kind, 1, facts), ADA) for kind in ("placed", "operated")]
    told += [*LINES.table(view, ADA), *say_sections(LINES.notes(view, ADA))]
    assert not any("next round" in line for line in told)


def test_a_spy_that_goes_straight_back_is_not_told():
    assert narrate(Report("spy-drawn", None, {}), ADA) is None


def test_look_and_notes_give_prices_and_contract_terms():
    view = staged()
    board = view.position.board
    for lines in (LINES.table(view, ADA), say_sections(LINES.notes(view, ADA))):
        text = " ".join(lines)
        for space in spaces.spaces(board):
            if space.office in (Office.IMPORT, Office.BUY, Office.EXPORT):
                cost, gain = (each.in_words() for each in spaces.terms(board, space))
                what = name_of(space.what) if space.office is Office.BUY else gain
                assert f"{what} for {cost}" in text
