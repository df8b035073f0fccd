from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from spytui.bots.search import search_all
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from spytui.storage.puzzle_log import PuzzleLog
from spytui.table import daily
from spytui.table.puzzle import GRADES, shipped_puzzles
from spytui.table.puzzle_book import Assigned, PuzzleBook
from spytui.table.puzzle_table import PuzzleTable
from spytui.table.sequel import imagined, sequel
from spytui.table.thinking import Thinker
from training import puzzles

DAY = date(2027, 1, 4)
every_game = pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)


@pytest.fixture
def book():
    log = PuzzleLog()
    return PuzzleBook(CATALOG, lambda: log, lambda change: change(log))


@pytest.fixture
def thinker():
    with closing(Thinker(CATALOG)) as thinker:
        yield thinker


@every_game
def test_a_game_ships_thirty_graded_positions_in_which_one_move_leads_all_the_others(spec):
    shipped = shipped_puzzles(spec)
    assert len({puzzle.id for puzzle in shipped}) >= 30
    assert min(Counter(puzzle.grade for puzzle in shipped)[grade] for grade in GRADES) >= 10
    for puzzle in shipped:
        assert puzzle.rules == spec.rules().version
        assert set(puzzle.chances) == set(puzzle.referee().moves(puzzle.seat))
        best, *others = puzzle.chances.values()
        assert best - max(others) > puzzles.LEAD - 0.011  # they are stored in hundredths


@every_game
def test_the_search_still_finds_the_shipped_answers(spec):
    """It fails if the bots or the rules have changed. Then run scripts/puzzles."""
    for puzzle in shipped_puzzles(spec)[::15]:
        view = puzzle.referee().view(puzzle.seat)
        assert puzzles.judged(spec, view, 0.6, 0)[0].move == puzzle.best


def test_the_script_turns_down_a_position_with_no_clearly_best_move(monkeypatch):
    monkeypatch.setattr(puzzles, "EFFORT", 0.1)
    puzzle = shipped_puzzles(spec := CATALOG.find("woods"))[0]
    assert next(iter(puzzles.checked(spec, puzzle.referee().view(puzzle.seat)))) == puzzle.best
    opening = replace(puzzle, steps="", seat=1, chances={"draw": 1}).referee().view(1)
    assert puzzles.checked(spec, opening) is None
    assert len(search_all(spec.bot().search_model(opening), Rng(1), 0.001)) == len(opening.moves)


def test_every_day_has_its_own_puzzle_of_another_game_than_its_deal(book):
    days = [DAY + timedelta(n) for n in range(210)]
    assert len({book.of_the_day(day).puzzle.id for day in days}) == len(days)
    assert all(book.of_the_day(day).puzzle.spec is not daily.game_of(CATALOG, day) for day in days)


@every_game
def test_what_follows_an_answer_depends_on_the_view_alone(spec):
    puzzle = shipped_puzzles(spec)[0]
    position = puzzle.referee()
    twin = imagined(position, puzzle.seat, 99)
    worlds = [imagined(each, puzzle.seat, 1).state for each in (position, twin)]
    assert worlds[0].view(0) == worlds[1].view(0)
    *_, worst = puzzle.chances
    assert sequel(puzzle, worst, False).chance < sequel(puzzle, puzzle.best, True).chance


async def test_only_a_first_try_solves_a_puzzle_but_any_try_keeps_the_streak(book, thinker):
    assigned = book.of_the_day(DAY)
    puzzle, table = assigned.puzzle, PuzzleTable(assigned, "Ada", book, thinker)
    start, (*_, worst) = table.referee.view(puzzle.seat), puzzle.chances
    await table.play(puzzle.seat, worst)
    assert not table.verdict.is_right and table.referee.view(puzzle.seat) != start
    await table.try_again()
    assert table.referee.view(puzzle.seat) == start
    await table.play(puzzle.seat, puzzle.best)
    assert table.verdict.is_right and book.read().streak(DAY) == 1 and not book.solved(puzzle.spec)
    await PuzzleTable(assigned, "Ada", book, thinker).play(puzzle.seat, puzzle.best)
    assert book.solved(puzzle.spec) == 1
    assert book.course(puzzle.spec)[-1].puzzle == puzzle


async def test_an_answer_that_was_shown_counts_for_nothing(book, thinker):
    table = PuzzleTable(book.of_the_day(DAY), "Ada", book, thinker)
    await table.show_answer()
    assert table.verdict.review.made.move == table.puzzle.best
    await table.try_again()
    await table.play(table.puzzle.seat, table.puzzle.best)
    assert book.read() == PuzzleLog(given_up=DAY.isoformat())
    reopened = PuzzleTable(table.assigned, "Ada", book, thinker)
    await reopened.play(table.puzzle.seat, table.puzzle.best)
    assert reopened.verdict.is_right and book.read().streak(DAY) == 0


def test_a_stored_mistake_that_was_edited_is_passed_over(book):
    puzzle = shipped_puzzles(CATALOG[0])[0]
    book.note_mistakes([puzzle])
    book.read().mistakes.update(a=7, b={"game": "chess"}, c=puzzle.to_dict() | {"seat": 9})
    assert [each.puzzle.id for each in book.mistakes()] == [puzzle.id]


def test_an_answer_that_begins_a_turn_is_played_out_as_its_reason_says():
    spec = CATALOG.find("battle")
    for puzzle in [each for each in shipped_puzzles(spec) if each.best.startswith("lift")][:4]:
        referee = puzzle.referee()
        names = Names(referee.header.names, puzzle.seat)
        why = spec.bot().explain(referee.view(puzzle.seat), puzzle.best, names).why
        _, put_down = sequel(puzzle, puzzle.best, True).moves[1]
        assert f" {put_down.split()[1]}, " in why


async def test_a_slight_mistake_is_not_told_as_two_equal_figures(book, thinker):
    puzzle = shipped_puzzles(CATALOG[0])[0]
    best, other, *_ = puzzle.chances
    slight = replace(puzzle, chances={best: 0.34, other: 0.26})
    table = PuzzleTable(Assigned(slight, "move 1"), "Ada", book, thinker)
    await table.play(puzzle.seat, other)
    assert "about 30%, where it could be a little more." in table.verdict.in_words
