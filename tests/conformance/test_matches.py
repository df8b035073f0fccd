"""What every game must do in a referee's hands: replay, refuse, be viewed and be told."""

import json
import pickle
from dataclasses import FrozenInstanceError, fields, replace

import pytest

from spytui.match import telling
from spytui.match.errors import IllegalMove
from spytui.match.record import Record, tidy
from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, all_seats
from tests.budgets import share, within
from tests.conformance.playing import GARBAGE, cut, every_view, moves_in, play_on, viewers
from tests.variants import SPECS


def test_records_replay_whatever_their_seed(games):
    for game in games.finished(600):
        data = json.loads(json.dumps(game.record().to_dict()))
        for seed in (data["seed"], data["seed"] + 1):
            again = Referee.replay(Record.from_dict({**data, "seed": seed}, SPECS.by_id))
            assert again.record().steps == game.record().steps
            assert every_view(again) == every_view(game)


def test_a_record_cut_short_at_any_step_goes_on_with_the_same_draws(variant, games):
    for game in games.finished(150):
        record = game.record()
        stops = [*(decision.step for decision in game.decisions), len(record.steps)]
        lengths = Rng(variant.id).shuffled(range(len(record.steps) + 1))
        for length in within(share(variant, 2000), lengths, lambda n: n):
            resumed = Referee.replay(cut(record, length))
            assert resumed.record() == cut(record, next(stop for stop in stops if stop >= length))


def test_a_retracted_move_leaves_no_trace(variant, games):
    later = (game for game in games.every_moment() if game.decisions)
    retractable = (game for game in later if game.retractable(game.decisions[-1].seat))
    for game in within(share(variant, 2000), retractable, lambda game: len(game.decisions)):
        earlier = games.at(game.header.seed, len(game.decisions) - 1)
        decision = game.retractable(game.decisions[-1].seat)
        assert every_view(game.without(decision)) == every_view(earlier)


def near_misses(move, rng, words):
    """The move with a word dropped, added or swapped for another."""
    parts = move.split()
    at = rng.choice(range(len(parts)))
    yield " ".join(parts[:-1])
    for word in (rng.choice(words), rng.choice(GARBAGE)):
        yield f"{move} {word}"
        yield " ".join((*parts[:at], word, *parts[at + 1 :]))


def test_illegal_moves_and_garbage_are_refused_in_one_line_and_change_nothing(variant, games):
    rng = Rng(0)
    for game in games.moments(120):
        record = games.final(game.header.seed).record()
        plausible = moves_in(record)
        words = sorted({word for step in record.steps for word in step.split()})
        before = every_view(game), game.record()
        for seat in all_seats(variant.seats):
            legal = game.moves(seat)
            tries = [rng.choice(GARBAGE), *rng.shuffled(plausible)[:4]]
            tries += near_misses(rng.choice(legal or plausible), rng, words)
            for move in (move for move in tries if tidy(move) not in legal):
                with pytest.raises(IllegalMove) as refusal:
                    game.play(seat, move)
                assert str(refusal.value).isprintable()
                assert 10 < len(str(refusal.value)) < 250
        assert (every_view(game), game.record()) == before


def test_views_are_frozen_and_picklable(games):
    kept = []
    for game in games.moments(60):
        for view in every_view(game):
            for frozen in (view, view.position):
                with pytest.raises(FrozenInstanceError):
                    setattr(frozen, fields(frozen)[0].name, None)
            # Whatever holds a list, a dict or a set, however deep, cannot be hashed.
            hash((view.position, view.outcome, view.moves))
        kept.append((game.view(1), pickle.dumps(game.view(1))))
        hash(tuple(tuple(report.facts.values()) for report in game.view(ALL_SEEING).log))
        play_on(game.state, Rng(0), 8)  # which must not reach into a view given earlier
    for view, pickled in kept:
        assert pickle.loads(pickled) == view


def test_every_viewer_has_a_scene_for_every_event(variant, games):
    for game, decision in games.turns(150):
        snapshots = game.play(decision.seat, decision.move, with_snapshots=True)
        assert snapshots, "a move that makes no event cannot be shown or told"
        for viewer in (*viewers(variant.seats), ALL_SEEING):
            reports = tuple(scene.report for scene in snapshots.scenes(viewer))
            assert reports == game.view(viewer).log[-len(snapshots) :]


def assert_reads_as_a_sentence(text):
    assert text.isprintable()
    assert not text[0].islower(), text
    assert text.removesuffix("”").endswith((".", "!", "?")), text
    assert not any(slip in text for slip in ("None", "  ", "{", "<", "you's", "You's")), text


def test_every_report_narrates_and_every_ending_has_a_verdict(games):
    for game in games.finished(1500):
        for view in every_view(game):
            names = Names(game.header.names, view.seat)
            story = telling.story(view, names)
            assert story
            ending = (telling.headline(view.outcome, names), telling.verdict(view, names))
            for text in (*story, *ending):
                assert_reads_as_a_sentence(text)


def test_resigning_is_a_step_just_when_there_are_two_sides(variant):
    game = Referee(variant.record(0))
    resigned = replace(game.record(), steps=(*game.record().steps, f"{variant.seats} resign"))
    if len(game.sides) == 2:
        winners = next(side for side in game.sides if variant.seats not in side)
        assert Referee.replay(resigned).outcome.winners == winners
    else:
        with pytest.raises(IllegalMove, match="two sides"):
            Referee.replay(resigned)
