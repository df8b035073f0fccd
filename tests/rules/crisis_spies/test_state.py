"""The house economy: set-up, events, interest, Planning and the spaces."""

from collections import Counter

import pytest

from spytui.match.referee import Referee
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.view import Office
from spytui.rules.crisis_spies.wealth import GOODS, NOTHING, Wealth
from tests.rules.crisis_spies.scenes import (
    COMPANIES,
    CONTRACTS,
    FARM,
    FIRST,
    PLENTY,
    QUIET,
    Table,
    record,
)

CONTRACT = next(iter(CONTRACTS.values()))
RATE = economy.INTEREST + QUIET.interest
each_edition = pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
each_event = pytest.mark.parametrize("news", NEWS.values(), ids=list(NEWS))


@each_edition
def test_the_box_has_what_the_design_asks_for(edition):
    assert len(edition.companies) >= 21
    assert (len(edition.contracts), len(NEWS), len(Influence), len(GOODS)) == (12, 12, 6, 4)
    assert set(economy.Employee) == {"worker", "farmer", "engineer", "banker"}


@each_edition
def test_a_cards_name_follows_from_its_id(edition):
    cards = (*edition.companies.values(), *edition.contracts.values())
    assert [card.name for card in cards if name_of(card.id) != card.name] == []


@each_edition
def test_a_company_has_one_line_a_resource_and_optional_slots_of_one_kind(edition):
    for company in edition.companies.values():
        assert len({line.resource for line in company.lines}) == len(company.lines)
        assert len(set(company.optional)) <= 1


def test_later_seats_start_with_more_credits():
    credits = [player.wealth.credits for player in Referee(record(5)).state.board.players]
    assert credits == sorted(set(credits))


@pytest.mark.parametrize(("after", "level"), list(enumerate((1, 1, 2, 2, 3, 3), 1)))
def test_the_levels_last_three_two_and_two_rounds(after, level):
    board = Table(round=after).end_planning().board
    assert {COMPANIES[company].level for company in board.for_sale} == {level}
    assert {CONTRACTS[contract].level for contract in board.contracts} == {level}
    assert len(board.for_sale) == economy.companies_on_offer(3)
    assert len(board.contracts) == economy.CONTRACTS_ON_OFFER


def test_an_owned_company_is_never_for_sale():
    table = Table(round=1).own(1, FARM).produce()
    assert FARM.id not in [*table.dealer.offered["company"], *table.board.for_sale]


def test_the_phases_come_in_order():
    table = Table().own(1, FARM).rig(1, loans=1)
    start = len(table.game.events)
    table.place("subsidy").produce()
    kinds = [event.kind for event in table.game.events[start:]]
    assert kinds == ["placed", "operated", "produced", "evaluated", "round", "interest"]


@pytest.mark.parametrize(
    ("finances", "colour"),
    [
        (FIRST.track.green * 3, "green"),
        (FIRST.track.green * 3 - 1, "yellow"),
        (FIRST.track.yellow * 3, "yellow"),
        (FIRST.track.yellow * 3 - 1, "red"),
    ],
)
def test_the_finances_pick_the_events_colour(finances, colour):
    table = Table(vp=[FIRST.goals("normal", 3, True)[1]] * 3, finances=finances).end_planning()
    assert {NEWS[event].colour for event in table.dealer.offered["events"]} == {colour}


def test_an_event_returns_only_when_all_of_its_colour_have_been_seen():
    *seen, last = green = [news.id for news in NEWS.values() if news.colour == "green"]
    assert Table(events=tuple(seen)).end_planning().dealer.offered["events"] == [last]
    assert Table(events=tuple(green)).end_planning().dealer.offered["events"] == green


@each_event
def test_an_event_gives_or_takes_at_once_but_never_what_a_player_lacks(news):
    table = Table().rig(2, wealth=Wealth(vp=50)).load(events=[news.id]).end_planning()
    assert table.gained(1) == news.everyone
    assert table[2].wealth[:-1] == tuple(max(0, amount) for amount in news.everyone[:-1])


@each_event
def test_an_event_changes_the_rounds_prices(news):
    def gained(space):
        table = Table(events=(news.id,), for_sale=(FARM.id,), contracts=(CONTRACT.id,))
        return table.place(space).gained(1)

    assert gained("subsidy").credits == economy.SUBSIDY + news.subsidy >= 0
    assert -gained(f"buy {FARM.id}").credits == FARM.price + news.company_price >= 0
    assert -gained("import food").credits == economy.IMPORT_PRICES["food"] + news.import_price
    assert gained(f"export {CONTRACT.id}").vp == CONTRACT.reward.vp + news.export_vp


@each_event
def test_each_loan_bears_interest_at_the_events_rate(news):
    table = Table().rig(2, loans=2).load(events=[news.id]).end_planning()
    assert table.gained(2) == news.everyone.less(
        Wealth(credits=2 * (economy.INTEREST + news.interest))
    )


def test_unpaid_interest_costs_vp_for_each_loan():
    table = Table().rig(2, loans=3).having(2, credits=2 * RATE - 1).end_planning()
    assert table[2].wealth.credits == RATE - 1
    assert table.gained(2).vp == -2 * economy.UNPAID_INTEREST_VP


def test_managers_are_placed_one_at_a_time_in_turn_order():
    table = Table(order=(2, 3, 1)).play(*["place subsidy"] * 3 * economy.MANAGERS)
    assert [event.seat for event in table.told("placed")] == [2, 3, 1] * economy.MANAGERS
    assert table.board.round == 3


def test_nobody_may_pass_in_planning():
    assert "a manager must be placed" in Table().refusal("pass")


def test_nothing_is_paid_or_gained_in_planning():
    assert Table().play("place loan").gained(1) == NOTHING


@pytest.mark.parametrize(
    "space", ["turn-order", "import food", f"buy {FARM.id}", f"export {CONTRACT.id}"]
)
def test_most_spaces_hold_one_manager(space):
    table = Table(for_sale=(FARM.id,), contracts=(CONTRACT.id,)).play(f"place {space}")
    assert table.refusal(f"place {space}") == "that space is taken"


@pytest.mark.parametrize("seats", range(2, 6))
def test_influence_holds_as_many_managers_as_the_seats_allow(seats):
    table = Table(vp=[50] * seats).play(*["place influence"] * economy.influence_places(seats))
    assert table.refusal("place influence") == "that space is taken"


def test_hire_holds_a_manager_for_each_applicant():
    table = Table(applicants=("worker", "worker")).play(*["place hire worker"] * 2)
    assert table.refusal("place hire worker") == "that space is taken"
    assert "no such space" in table.refusal("place hire banker")


def test_the_spaces_resolve_in_a_fixed_order():
    table = Table(applicants=("worker",), for_sale=(FARM.id,), contracts=(CONTRACT.id,))
    table.place(
        *(f"export {CONTRACT.id}", f"buy {FARM.id}", "hire worker", "import food"),
        *("loan", "subsidy", "turn-order"),
    )
    assert table.board.phase == "production"
    before = [event.public["space"].office for event in table.told("operated")]
    assert before == ["turn-order", "subsidy", "loan", "import", "hire", "buy"]
    assert table.produce().told("operated")[-1].public["space"].office is Office.EXPORT


def test_turn_order_gives_credits_and_the_lead_and_the_rest_follow_fewest_vp_first():
    table = Table(vp=(50, 45, 40)).place("turn-order")
    assert table.gained(1) == Wealth(credits=economy.TURN_ORDER_CREDITS)
    assert table.board.order == (1, 3, 2)
    assert table.end_planning().board.order == (3, 2, 1)


def test_players_tied_on_vp_keep_their_order():
    assert Table(order=(3, 1, 2)).end_planning().board.order == (3, 1, 2)


def test_a_loan_gives_credits_and_any_number_may_be_taken():
    table = Table().own(1, FARM).place("loan", "loan")
    assert (table.gained(1), table[1].loans) == (Wealth(credits=2 * economy.LOAN), 2)


def test_an_influence_card_is_drawn_in_secret():
    table = Table().load(deck=[Influence.STRIKE]).place("influence")
    assert [table.game.view(seat).position.hands[0] for seat in (1, 2)] == [("strike",), None]
    assert table[1].hand_size == 1


def test_an_empty_influence_deck_gives_nothing():
    table = Table()
    table.state.deck.clear()
    assert table.place("influence")[1].hand_size == 0


@pytest.mark.parametrize("good", GOODS)
def test_an_import_costs_vp_as_well_as_credits(good):
    cost = Wealth(credits=economy.IMPORT_PRICES[good] + QUIET.import_price, vp=economy.IMPORT_VP)
    assert cost.vp > 0
    lot = Wealth.of(good, FIRST.import_lot)
    assert Table().place(f"import {good}").gained(1) == lot.less(cost)


def test_only_vp_can_fall_below_zero():
    assert Table(vp=(0, 50, 50)).place("import food")[1].wealth.vp == -economy.IMPORT_VP


def test_hiring_is_free_and_those_not_hired_go_back_into_the_bag():
    table = Table(applicants=("banker", "worker"))
    bag = Counter(table.board.bag)
    table.place("hire banker")
    assert Counter(table[1].staff) == Counter((*economy.STARTING_STAFF, "banker"))
    assert table.gained(1) == NOTHING
    assert Counter(table.board.bag + table.board.applicants) == bag + Counter(["worker"])


def test_a_company_can_run_in_the_round_that_it_is_bought():
    table = Table(for_sale=(FARM.id,)).rig(1, staff=FARM.required).place(f"buy {FARM.id}")
    assert table.produce().gained(1).food == 4


def test_a_purchase_already_planned_counts_towards_the_limit_on_companies():
    first, second, *others = COMPANIES.values()
    table = Table(for_sale=(first.id, second.id)).own(1, *others[: economy.MOST_COMPANIES - 1])
    table.play(f"place buy {first.id}", "place subsidy", "place subsidy")
    assert "nobody may own more" in table.refusal(f"place buy {second.id}")


@pytest.mark.parametrize("contract", CONTRACTS.values(), ids=list(CONTRACTS))
def test_an_export_turns_goods_into_vp_and_credits(contract):
    table = Table(contracts=(contract.id,)).place(f"export {contract.id}")
    assert table.gained(1) == contract.reward.plus(Wealth(vp=QUIET.export_vp)).less(contract.goods)


@pytest.mark.parametrize("space", ["import machinery", f"buy {FARM.id}", f"export {CONTRACT.id}"])
def test_a_manager_who_cannot_pay_does_nothing(space):
    table = Table(for_sale=(FARM.id,), contracts=(CONTRACT.id,)).rig(1, wealth=Wealth(vp=50))
    assert (table.place(space)[1].wealth, table[1].companies) == (Wealth(vp=50), ())
    assert table[2].wealth == PLENTY


def test_one_credit_is_not_plural():
    amounts = [Wealth(credits=amount).in_words() for amount in (1, -1, 2)]
    assert amounts == ["1 credit", "−1 credit", "2 credits"]
