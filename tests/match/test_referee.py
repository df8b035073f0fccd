import pickle
from dataclasses import replace

import pytest

from spytui.match import telling
from spytui.match.errors import IllegalMove, IllegalStep
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.seeds import derive
from spytui.rules.contract import Outcome
from spytui.rules.names import Names
from tests.variants import NAMES, SPECS

DEAL = (
    *(f"* draw 1 {card}" for card in ("enforcer", "sentinel", "mole", "enforcer")),
    *(f"* draw 2 {card}" for card in ("daredevil", "saboteur", "codebreaker", "sidekick")),
)
OFFER = ("1 offer enforcer mole", "* draw 1 saboteur", "* draw 1 sentinel")


def game(*steps, seats=2, seed=7, name="agent-avenue", **options):
    record = Record.new(SPECS.find(name), [Player(name) for name in NAMES[:seats]], options, seed)
    return Referee.replay(replace(record, steps=steps))


def first_move(referee, seat):
    referee.play(seat, referee.moves(seat)[0])


# Draws


def test_the_same_seed_gives_the_same_deal_for_ever():
    assert game(mode="advanced").record().steps == (
        *(f"* draw 1 {card}" for card in ("enforcer", "saboteur", "double-agent", "mole")),
        *(f"* draw 2 {card}" for card in ("codebreaker", "saboteur", "daredevil", "double-agent")),
        *(f"* market {card}" for card in ("watchtower", "sinister-twin", "distraction-device")),
    )


def test_other_seeds_give_other_deals():
    assert len({game(seed=seed).record().steps for seed in (-7, 0, 7, 8, 2**80)}) == 5


def test_recorded_draws_beat_the_seed():
    for seed in range(5):
        assert game(*DEAL, *OFFER, seed=seed).record().steps == (*DEAL, *OFFER)


def test_the_seed_supplies_the_draws_after_the_last_step():
    steps = game(*DEAL[:3]).record().steps
    assert (steps[:3], len(steps)) == (DEAL[:3], 8)


def test_resuming_never_changes_a_draw():
    straight, resumed = game(mode="advanced"), game(mode="advanced")
    while not straight.outcome:
        resumed = Referee.replay(resumed.record())
        for referee in (straight, resumed):
            first_move(referee, referee.to_act()[0])
    assert resumed.record() == straight.record()


def test_the_next_card_is_the_same_whichever_move_draws_it():
    drawn = {game(*DEAL, f"1 {move}").record().steps[9] for move in game(*DEAL).moves(1)}
    assert len(drawn) == 1


def test_retracting_never_changes_a_draw():
    straight, hesitant = game(seats=4), game(seats=4)
    hesitant.play(1, "lead 2")
    hesitant = hesitant.without(hesitant.retractable(1))
    for referee in (straight, hesitant):
        for seat in (1, 1, 2):
            first_move(referee, seat)
    assert hesitant.record() == straight.record()
    assert straight.record().steps[-1].startswith("* draw")


def test_a_derived_seed_is_fixed_by_its_seed_and_purpose():
    assert derive(7, "bot", 2) == 1508731701101768330
    assert len({7, derive(7, "bot", 1), derive(7, "bot", 2), derive(8, "bot", 1)}) == 4


# Refusals


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        (("1 take up",), "a draw is due here"),
        (("* draw 2 mole",), "a draw is due here: '* draw 1 ...'"),
        (("* draw 1 mole", "* draw 1 mole"), "there is no 'mole' to be drawn"),
        ((*DEAL, "* draw 1 enforcer"), "no draw is due; seat 1 is to act"),
        ((*DEAL, "2 offer daredevil saboteur"), "it is not seat 2's turn"),
        ((*DEAL, "3 take up"), "there is no seat '3'"),
        ((*DEAL, "0 take up"), "there is no seat '0'"),
        ((*DEAL, "offer enforcer mole"), "begins with a seat's number"),
        ((*DEAL, "² resign"), "begins with a seat's number"),
        ((*DEAL, ""), "begins with a seat's number"),
        ((*DEAL, "1 offer enforcer enforcer"), "different names"),
        ((*DEAL, OFFER[0], "2 resign"), "a draw is due here"),
        ((*DEAL, "1 resign", "2 resign"), "already over"),
    ],
)
def test_an_illegal_step_is_named_by_number_and_rule(steps, rule):
    with pytest.raises(IllegalStep) as refusal:
        game(*steps)
    assert refusal.value.number == len(steps)
    assert str(refusal.value).startswith(f"step {len(steps)} ('{steps[-1]}') is illegal: ")
    assert rule in str(refusal.value)
    assert game(*steps[:-1]).step_count >= len(steps) - 1


def test_an_illegal_step_can_cross_to_another_process():
    refusal = IllegalStep(3, "1 x", "no")
    assert str(pickle.loads(pickle.dumps(refusal))) == str(refusal)


def test_a_move_is_recorded_tidy():
    referee = game(*DEAL)
    referee.play(1, "  Offer ENFORCER\tmole ")
    assert referee.record().steps[8] == OFFER[0]


def test_a_copy_of_a_referee_goes_its_own_way():
    referee = game(*DEAL)
    before = referee.view(1), referee.record()
    twin = referee.copy()
    first_move(twin, 1)
    assert twin.view(1) != before[0]
    assert (referee.view(1), referee.record()) == before
    first_move(referee, 1)
    assert referee.record() == twin.record()


def test_since_marks_where_the_viewers_latest_move_begins():
    referee = game(*DEAL, *OFFER, "2 take down")
    kinds = [view.log[view.since].kind for view in map(referee.view, (1, 2))]
    assert (kinds, referee.view(None).since) == (["offered", "took"], 0)


# Resigning


@pytest.mark.parametrize(
    ("seats", "quitter", "winners"),
    [(2, 1, (2,)), (2, 2, (1,)), (3, 2, (3,)), (3, 3, (1, 2)), (4, 1, (3, 4))],
)
def test_any_seat_may_resign_and_the_other_side_wins_with_no_scores(seats, quitter, winners):
    referee = game(seats=seats)
    referee.play(quitter, "resign")
    for ended in (referee, Referee.replay(referee.record())):
        assert ended.outcome == Outcome(winners, None, "resign")
        assert (ended.to_act(), ended.view(1).moves) == ((), ())


def test_a_resignation_is_told():
    view, names = game(*DEAL, "1 resign").view(2), Names(NAMES, 2)
    assert telling.headline(view.outcome, names) == "You win."
    assert telling.verdict(view, names) == telling.story(view, names)[-1] == "Ada resigned."


def test_there_is_no_resigning_with_more_than_two_sides():
    with pytest.raises(IllegalMove, match="two sides"):
        game(name="sealed-bids", seats=3).play(1, "resign")


@pytest.mark.parametrize(
    ("outcome", "headline"),
    [
        (Outcome((), None, "captured"), "Nobody wins."),
        (Outcome((1,), (5, 3), "points"), "Ada wins."),
        (Outcome((1, 2), None, "catch"), "You and Ada win."),
        (Outcome((1, 2), (5, 5), "points"), "You and Ada share the win."),
    ],
)
def test_the_headline_says_who_won(outcome, headline):
    assert telling.headline(outcome, Names(NAMES, 2)) == headline


# Taking a move back


def test_a_move_that_revealed_nothing_is_retractable_by_its_maker_alone():
    referee = game(seats=4)
    assert referee.retractable(1) is None
    referee.play(1, "lead 2")
    assert referee.retractable(1).move == "lead 2"
    assert referee.retractable(2) is None


def test_a_move_that_drew_or_turned_up_a_card_is_not_retractable():
    assert game(*DEAL, *OFFER).retractable(1) is None
    assert game(*DEAL, *OFFER, "2 take up").retractable(2) is None


def test_a_move_that_a_teammate_has_answered_is_not_retractable():
    referee = game(seats=4)
    referee.play(1, "lead 2")
    first_move(referee, 2)
    assert referee.retractable(1) is None


def test_a_sealed_choice_is_retractable_until_the_last_one_is_made():
    referee = game(name="sealed-bids", seats=3)
    first_move(referee, 1)
    first_move(referee, 3)
    undone = referee.without(referee.retractable(1))
    assert undone.to_act() == (1, 2)
    assert undone.record().steps[-1] == referee.record().steps[-1]
    first_move(referee, 2)
    assert [referee.retractable(seat) for seat in (1, 2, 3)] == [None] * 3


def test_nothing_is_retractable_once_the_game_is_over():
    assert game(*DEAL, "1 resign").retractable(1) is None
