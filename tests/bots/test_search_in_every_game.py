"""What each game's search model and reasons owe the shared search."""

import builtins
import pickle
import sys

import pytest

from spytui.bots.advice import hints, review
from spytui.bots.contract import Estimate
from spytui.bots.levels import Bot
from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from tests.budgets import share, spread
from tests.variants import NAMES, SPECS, variants_of

VARIANTS = [variant for spec in SPECS for variant in variants_of(spec)]
EFFORT = 0.01
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)


def decisions(variant, count, seed=0):
    """Views from a game with some wild moves in it, with every kind of move early."""
    match = Referee(variant.record(seed))
    bots, views = [Bot(SPECS, level, seed) for level in ("normal", "normal", "random")], []
    while seats := match.to_act():
        seat = seats[len(views) % len(seats)]
        views.append(match.view(seat))
        match.play(seat, bots[len(views) % 3].choose(views[-1]))
    return [views[-1], *spread(views, lambda view: view.moves[0].split()[0])[:count]]


@every_variant
def test_hard_makes_legal_moves_that_its_seed_repeats_even_in_a_worker(variant):
    for view in decisions(variant, share(variant, 40)):
        move = Bot(SPECS, "hard", 3, EFFORT).choose(view)
        assert move in view.moves
        assert Bot(SPECS, "hard", 3, EFFORT).choose(pickle.loads(pickle.dumps(view))) == move


@every_variant
def test_simulated_games_are_legal_and_their_chances_add_up(variant):
    rng, sides = Rng(1), variant.spec.rules().sides(variant.seats)
    features = variant.spec.bot().features
    for view in decisions(variant, share(variant, 60)):
        model = SPECS.by_id(view.game).bot().search_model(view)
        shortlist, world = model.shortlist(rng), model.sample_world(rng)
        assert shortlist
        assert set(shortlist) <= set(view.moves)
        # Not the whole position, since Infiltration's rivals seal their cards afresh.
        sampled, real = (
            features(each, view.seat) for each in (world.view(view.seat), view.position)
        )
        assert (sampled.view(), tuple(world.moves(view.seat))) == (real.view(), view.moves)
        assert model.likelihoods([world])[0] > 0
        world.apply(view.seat, rng.choice(view.moves), rng, None)
        made = 1
        while not world.outcome() and not model.far_enough(world, made):
            seat = world.to_act()[0]
            move = model.playout_move(world, seat, rng)
            assert move in world.moves(seat)
            world.apply(seat, move, rng, None)
            made += 1
        if not world.outcome():
            chances = model.evaluate(world)
            assert len(chances) == variant.seats
            assert min(chances) >= 0
            assert sum(chances[side[0] - 1] for side in sides) <= 1.000001


@every_variant
def test_any_legal_move_is_explained_in_a_line(variant):
    for view in decisions(variant, share(variant, 120)):
        names = Names(NAMES[: variant.seats], view.seat)
        for move in spread(view.moves, lambda move: move.split()[0])[:6]:
            what, why = SPECS.by_id(view.game).bot().explain(view, move, names)
            assert 0 < len(what) <= 50, move
            assert 0 < len(why) <= 90, move
            assert why.endswith("."), move


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_hints_come_best_first_and_any_move_can_be_reviewed(spec):
    variant = next(variant for variant in VARIANTS if variant.spec == spec)
    for view in decisions(variant, 5):
        names = Names(NAMES[: variant.seats], view.seat)
        chances = [hint.chance for hint in hints(SPECS.by_id(view.game), view, names, 1, EFFORT)]
        assert chances == sorted(chances, reverse=True)
        assert 1 <= len(chances) <= 3
        judged = review(SPECS.by_id(view.game), view, names, view.moves[-1], 1, EFFORT)
        assert judged.made.move == view.moves[-1]
        assert 0 <= judged.cost <= 1


@every_variant
def test_no_bot_adds_floats_with_sum_whose_rounding_changed_in_python_3_12(variant, monkeypatch):
    offenders, real_sum = set(), sum

    def watched_sum(items, start=0):
        total, caller = real_sum(items, start), sys._getframe(1)
        if isinstance(total, float) and caller.f_globals["__name__"].startswith("spytui."):
            offenders.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    for view in decisions(variant, share(variant, 20), seed=1):
        Bot(SPECS, "hard", 3, EFFORT).choose(view)
    assert not offenders


def test_the_policys_favourite_gives_way_to_a_better_move_but_a_sure_win_to_none():
    variant = VARIANTS[0]
    view, tactics = Referee(variant.record(0)).view(1), variant.spec.bot()
    model, policy, rng = tactics.search_model(view), tactics.policy(view), Rng(1)
    favourite, other, *_ = sorted(policy, key=policy.get, reverse=True)

    def picks(others_chance, favourites_chance):
        estimates = [Estimate(other, others_chance), Estimate(favourite, favourites_chance)]
        return [rng.weighted(estimates, model.mix(estimates)).move for _ in range(200)]

    assert picks(0.5, 0.5).count(favourite) > 80
    assert picks(0.6, 0.5).count(other) > 190
    assert set(picks(1, 0.999)) == {other}
