"""What must hold of every game's sentences and choices."""

import re
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.match.telling import story
from spytui.plain import rulebook
from spytui.plain.dialogue import MOST_CHOICES
from spytui.plain.move_builder import MoveBuilder
from spytui.plain.reading import Picked
from spytui.plain.speech import say_grid, say_sections, spoken
from spytui.reference.book import Book
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from tests.plain.scripts import against_bots, at_random, dealt, ones, sit
from tests.variants import SPECS, variants_of

VARIANTS = [variant for spec in SPECS for variant in variants_of(spec)]
FULLEST = [variants_of(spec)[-1] for spec in SPECS]
FEWEST = [variants_of(spec)[0] for spec in SPECS]
_MOST_MOVES_WALKED = 1500


def each(variants):
    return pytest.mark.parametrize("variant", variants, ids=lambda variant: variant.id)


def assert_fit_to_hear(text):
    assert not re.search(r"[^\n -~]|[|*`]|\S  |^ |\bNone\b", text, re.MULTILINE)


@each([variant for variant in VARIANTS if variant not in FEWEST])
async def test_always_answering_1_finishes_the_game_and_no_rivals_secret_is_told(variant):
    script, table = await sit(against_bots(variant), ones())
    assert table.referee.outcome and "The game is over." in script.text
    assert "You may answer" not in script.text
    assert_fit_to_hear(script.text)
    names = Names(table.referee.header.names, 1)
    known, whole = (set(story(table.referee.view(viewer), names)) for viewer in (1, ALL_SEEING))
    heard = script.text.partition("The game is over.")[0].splitlines()
    assert not {spoken(secret) for secret in whole - known} & set(heard)


@each([*FEWEST, variants_of(CATALOG[0])[-1]])
async def test_always_answering_1_finishes_pass_and_play(variant):
    script, table = await sit(variant.record(2), ones())
    assert table.referee.outcome and "It is Bo's turn." in script.text
    assert_fit_to_hear(script.text)


def reached(builder):
    """Every move that some run of numbers makes."""
    while True:
        choices = builder.question.choices
        assert len(choices) <= MOST_CHOICES
        assert_fit_to_hear(spoken(" ".join(filter(None, (w for c in choices for w in c)))))
        turns = choices[-1].label in ("More choices", "The first choices again")
        for place in range(len(choices) - turns):
            if move := builder.take(Picked(place)):
                yield move
            else:
                yield from reached(builder)
                builder.go_back()
        if choices[-1].label != "More choices":
            return
        builder.take(Picked(len(choices) - 1))


@each([*FULLEST, next(variant for variant in FEWEST if variant.spec.id == "zoologistics")])
def test_numbers_reach_every_legal_move_of_each_kind_of_decision(variant):
    text, kinds = SPECS.by_id(variant.spec.id).lines(), set()
    for referee, seat in at_random(variant.record(4)):
        moves = referee.moves(seat)
        kind = (frozenset(move.split()[0] for move in moves), len(moves) > MOST_CHOICES)
        if kind in kinds or len(moves) > _MOST_MOVES_WALKED:
            continue
        kinds.add(kind)
        names = Names(referee.header.names, seat)
        assert set(reached(MoveBuilder(variant.spec, referee.view(seat), names))) == set(moves)
        for viewer in (seat, None):
            view, names = referee.view(viewer), replace(names, viewer=viewer)
            lines = [*text.table(view, names), *say_sections(text.notes(view, names))]
            assert_fit_to_hear("\n".join(map(spoken, lines)))
        # A resignation can end a game anywhere.
        score, secrets = text.wording.ending(referee.view(ALL_SEEING), names)
        assert_fit_to_hear("\n".join(map(spoken, (*say_grid(score), *say_sections(secrets)))))
    assert kinds


@each(FEWEST)
async def test_a_records_steps_play_its_game_again(variant):
    *_, (referee, _) = at_random(variant.record(5))
    steps = [made.move for made in referee.decisions]
    script, table = await sit(variant.record(5), steps)
    assert table.referee.record().steps == referee.record().steps
    assert "You may answer" not in script.text


async def test_a_rivals_secrets_change_nothing_that_is_said_before_they_show():
    record = Referee(dealt("avenue", "Ada,random")).record()
    texts = []
    for card in ("sentinel", "daredevil"):
        steps = [f"* draw 2 {card}" if "draw 2" in step else step for step in record.steps]
        script, table = await sit(
            replace(record, steps=tuple(steps)), ["look", "notes", "log", "1"]
        )
        assert table.referee.view(2).position.hand(2).cards == (card,) * 4
        texts.append(script.text)
    assert texts[0] == texts[1]


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
def test_rules_with_tables_are_told_in_sentences(spec):
    for entry in Book(spec).entries:
        if "|" in entry.body:
            assert_fit_to_hear("\n".join(map(spoken, rulebook.look_up(spec, entry.id))))
