"""What the rules contract asks of every game's state.

The numbers are budgets: how many moments or decisions a game gets, over all its variants.
"""

from itertools import combinations, islice

from spytui.match.dealer import Dealer
from spytui.match.record import tidy
from spytui.match.referee import Referee
from spytui.match.telling import RESIGN
from spytui.rules.chance import Rng
from spytui.rules.options import Setup
from spytui.rules.seats import all_seats
from tests.budgets import share
from tests.conformance.playing import DECISIONS, likeness, play_on, play_out, random_game, viewers


def test_every_seat_is_on_one_side(variant):
    sides = variant.spec.rules().sides(variant.seats)
    assert len(sides) >= 2
    assert sorted(seat for side in sides for seat in side) == list(all_seats(variant.seats))


def test_random_games_end_with_a_proper_outcome(variant, games):
    for game in games.finished(DECISIONS):
        outcome = game.outcome
        winning_sides = [side for side in game.sides if set(side) & set(outcome.winners)]
        assert outcome.winners == tuple(sorted(seat for side in winning_sides for seat in side))
        assert outcome.scores is None or len(outcome.scores) == variant.seats
        assert outcome.reason.replace("-", "").isalpha()
        assert outcome.reason.islower()


def test_pieces_are_conserved(games, witness):
    for game in games.moments(DECISIONS):
        assert witness.census(game.state) == witness.pieces()
        witness.check(game.state)


def test_moves_are_distinct_tidy_and_only_for_seats_to_act(variant, games):
    for game in games.moments(1500):
        state, seats = game.state, all_seats(variant.seats)
        assert state.to_act() == tuple(seat for seat in seats if state.moves(seat))
        assert bool(state.to_act()) == (state.outcome() is None)
        for seat in state.to_act():
            moves = list(state.moves(seat))
            assert len(moves) == len(set(moves))
            assert all(type(move) is str and move and move == tidy(move) for move in moves)
            assert RESIGN not in moves


def test_every_legal_move_can_be_made(games, witness):
    rng = Rng(0)
    for game in games.moments(250):
        for seat in game.to_act():
            for move in rng.shuffled(game.moves(seat))[:12]:
                state = game.state.copy()
                state.apply(seat, move, rng, [])
                assert witness.census(state) == witness.pieces(), move
                witness.check(state)


def test_copies_are_independent(variant, games, witness):
    rng, left = Rng(0), share(variant, 1000)
    for real in games.finished(200):
        points = games.chosen_points(real, 100)
        # Played afresh, since a copy of a copy would not show what copying loses.
        for game in random_game(variant, real.header.seed):
            if len(game.decisions) in points:
                before = likeness(game.state, variant.seats)
                twin = game.state.copy()
                assert likeness(twin, variant.seats) == before
                left -= play_out(twin, rng) if left > 0 else play_on(twin, rng, 8)
                assert likeness(game.state, variant.seats) == before
                assert witness.census(game.state) == witness.pieces()


def test_a_game_without_a_log_is_the_same_game(variant, games):
    for real in games.finished(500):
        seed, points = real.header.seed, games.chosen_points(real, 300)
        dealer = Dealer(seed)
        state = real.game.start(
            Setup(variant.seats, variant.options, real.header.rules), dealer, None
        )
        for made, decision in enumerate((None, *real.decisions)):
            if decision:
                state.apply(decision.seat, decision.move, dealer, None)
            if made in points:
                logged = games.at(seed, made).state
                assert likeness(state, variant.seats) == likeness(logged, variant.seats)


def test_looking_at_a_game_does_not_change_it(variant, games):
    for unwatched in games.finished(300):
        watched, points = Referee(unwatched.record()), games.chosen_points(unwatched, 400)
        for _ in watched.follow_record():
            if len(watched.decisions) in points:
                likeness(watched.state, variant.seats)
        assert likeness(watched.state, variant.seats) == likeness(unwatched.state, variant.seats)


def test_simultaneous_steps_commute(variant, games):
    rng = Rng(0)
    simultaneous = (game for game in games.every_moment() if len(game.to_act()) > 1)
    for game in islice(simultaneous, share(variant, 150)):
        for pair in combinations(game.to_act(), 2):
            if game.is_joint(pair):
                continue
            steps = [(seat, rng.choice(game.moves(seat))) for seat in pair]
            ends = []
            for order in (steps, steps[::-1]):
                branch = game.copy()
                for seat, move in order:
                    branch.play(seat, move)
                ends.append(likeness(branch.state, variant.seats))
            assert ends[0] == ends[1], steps


def test_a_sampled_world_gives_the_view_that_it_came_from(variant, games, witness):
    rng = Rng(0)
    for game in games.moments(400):
        for viewer in viewers(variant.seats):
            position = game.state.view(viewer)
            world = game.game.sample(position, rng)
            assert world.view(viewer) == position
            assert (world.to_act(), world.outcome()) == (game.to_act(), game.outcome)
            assert not viewer or tuple(world.moves(viewer)) == tuple(game.moves(viewer))
            assert witness.census(world) == witness.pieces()
            witness.check(world)


def test_a_sampled_world_plays_on_to_an_end(variant, games, witness):
    rng, left = Rng(0), share(variant, 3000)
    for game in games.moments(500):
        viewer = rng.choice(viewers(variant.seats))
        world = game.game.sample(game.state.view(viewer), rng)
        left -= play_out(world, rng)
        assert witness.census(world) == witness.pieces()
        witness.check(world)
        # Bots search by sampling from the views of worlds that they have sampled.
        last = world.view(viewer)
        assert game.game.sample(last, rng).view(viewer) == last
        if left <= 0 and game.decisions and not game.outcome:
            break


def test_the_same_seed_samples_the_same_world(variant, games):
    for game in games.moments(100):
        one, other = (game.game.sample(game.state.view(1), Rng(5)) for _ in range(2))
        assert likeness(one, variant.seats) == likeness(other, variant.seats)
