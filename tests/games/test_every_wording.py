"""What every game's wording owes both front ends."""

import re
import shutil
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest
from rich.cells import cell_len

import spytui
from spytui.match.telling import RESIGN, verdict
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, all_seats
from spytui.wording.sections import plain
from tests.budgets import scaled
from tests.games import walking
from tests.games.walking import SHORT, in_order, text_of, viewers
from tests.variants import SPECS, variants_of

KEYS_AND_SIGNS = re.compile(
    r"\bEnter (?!the)\w|\bEsc\b|\bpress\b|\bcursor\b|[$\[\]←-⇿─-➿]|\bNone\b(?! of)"
)
PLURAL_AFTER_ONE = re.compile(r"(?<![\d.])(?<!ength )\b1 (Minerals|credits|cards|points|spaces)\b")
# Each budget is for a whole game of the catalog, and is shared among its variants.
MOMENTS = scaled(600)
DRAFTS = scaled(4500)
CHOICES = scaled(60_000)
DRAFTS_A_DECISION = 3000
SHARED_KEYS = set("nluhrqc?!")


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(spec, id=spec.id, marks=pytest.mark.xdist_group(spec.id)) for spec in SPECS
    ],
)
def spec(request):
    return request.param


@pytest.fixture(scope="module")
def games(spec):
    """At least one random game of each variant."""
    variants, played = variants_of(spec), []
    for seed, variant in enumerate(cycle(variants)):
        if seed >= len(variants) and sum(map(len, played)) >= MOMENTS:
            break
        played.append(walking.random_game(variant, seed))
    return played


def verbs_on_offer(turn):
    game, seat = turn
    return game.seats, frozenset(move.partition(" ")[0] for move in game.moves(seat))


@pytest.fixture(scope="module")
def decisions(games, wording):
    """A view, the prompt of each of its drafts, and whether the search for those was finished."""
    turns = [(game, seat) for moments in games for game, _ in moments for seat in game.to_act()]
    firsts, rest = in_order(turns, verbs_on_offer)
    found, drafts, choices = [], DRAFTS, CHOICES
    for game, seat in (*firsts, *rest):
        spent = drafts <= 0 or choices <= 0
        if spent and len(found) >= len(firsts):
            break
        view, names = game.view(seat), Names(SHORT[: game.seats], seat)
        limit = DRAFTS_A_DECISION // len(firsts) if spent else DRAFTS_A_DECISION
        prompts, whole = walking.explore(wording, view, names, limit)
        found.append((view, prompts, whole))
        drafts -= len(prompts)
        choices -= sum(len(prompt.choices) for prompt in prompts.values())
    return found


@pytest.fixture(scope="module")
def wording(spec):
    return spec.wording()


def test_the_moves_on_offer_are_exactly_the_legal_ones(decisions):
    assert any(whole for _, _, whole in decisions)
    for view, prompts, whole in decisions:
        offered = {c.move for prompt in prompts.values() for c in prompt.choices if c.move}
        assert offered == set(view.moves) if whole else offered <= set(view.moves)


def test_no_draft_is_a_dead_end(decisions):
    for _, prompts, _ in decisions:
        stuck = set(prompts)
        while freed := {
            draft
            for draft in stuck
            for c in prompts[draft].choices
            if c.move or (c.then is not None and c.then not in stuck)
        }:
            stuck -= freed
        assert not stuck


def test_each_choice_does_one_thing_and_has_its_own_target_and_key(decisions):
    for prompt in (prompt for _, prompts, _ in decisions for prompt in prompts.values()):
        assert prompt.question
        for choice in prompt.choices:
            assert choice.label
            assert bool(choice.move) + (choice.then is not None) + bool(choice.refusal) == 1
        targets = [choice.target for choice in prompt.choices]
        keys = [choice.key for choice in prompt.choices if choice.key]
        assert len(set(targets)) == len(targets) and None not in targets
        assert len(set(keys)) == len(keys)
        assert not SHARED_KEYS & set(keys)
        assert prompt.cursor in (None, *targets)


def assert_plain_words(text):
    assert text.strip()
    assert not KEYS_AND_SIGNS.search(text), KEYS_AND_SIGNS.search(text)
    assert not PLURAL_AFTER_ONE.search(text)


def width(grid):
    rows = [grid.headings, *grid.rows]
    columns = [max(cell_len(plain(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return sum(columns) + 2 * (len(columns) - 1)


def test_no_prompt_names_a_key_or_a_sign(wording, decisions):
    texts = {wording.goal, *wording.brief}
    for prompt in (prompt for _, prompts, _ in decisions for prompt in prompts.values()):
        texts |= {prompt.question, *(f"{c.label} {c.detail} {c.refusal}" for c in prompt.choices)}
    for text in texts:
        assert_plain_words(text)


def test_a_prefix_begins_every_move_beyond_it(decisions):
    for _, prompts, _ in decisions:
        for choice in (c for prompt in prompts.values() for c in prompt.choices):
            if choice.prefix and choice.then in prompts:
                beyond = prompts[choice.then].choices
                assert all((c.move or c.prefix).startswith(choice.prefix) for c in beyond)


def test_notes_and_ending_fit_for_each_viewer_however_the_game_stops(games, wording):
    for moments in games:
        stopped = [moments[-1][0]]
        if len(stopped[0].sides) == 2:
            for game, _ in (moments[0], moments[len(moments) // 2], moments[-2]):
                stopped.append(game.copy())
                stopped[-1].play(1, RESIGN)
        for game in stopped:
            for viewer in viewers(game):
                names = Names(SHORT[: game.seats], viewer)
                notes = wording.notes(game.view(viewer), names)
                score, secrets = wording.ending(game.view(ALL_SEEING), names)
                assert all(width(section.grid) <= 36 for section in notes if section.grid)
                assert width(score) <= 72 and len(score.rows) == len(game.sides)
                for text in (text_of(notes), text_of(secrets), verdict(game.view(viewer), names)):
                    assert_plain_words(text)


def test_status_and_standing_are_short_for_every_viewer(games, wording):
    for game, _ in (moment for moments in games for moment in (*moments[::9], moments[-1])):
        for viewer in viewers(game):
            position = game.view(viewer).position
            assert_plain_words(" ".join(wording.status(position)))
            assert all(0 < len(wording.standing(position, s)) <= 10 for s in all_seats(game.seats))


def test_the_logs_headings_only_grow_and_agree_with_the_status(games, wording):
    for moments in games:
        before = {}
        for game, _ in moments:
            view = game.view(1)
            headings = wording.turns(view.log)
            assert before.items() <= headings.items() and all(at < len(view.log) for at in headings)
            before = headings
            numbers = [int(n) for n in re.findall(r"\d+", " ".join(headings.values()))]
            assert numbers == list(range(1, len(numbers) + 1))
            if now := re.search(r"\d+", wording.status(view.position)[0]):
                assert int(now[0]) - len(numbers) in (0, 1)


def test_changing_a_rules_number_changes_every_sentence_that_says_it(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(spytui.__file__).parent, tmp_path / "spytui", ignore=ignored)
    cards = tmp_path / "spytui/rules/agent_avenue/cards.py"
    cards.write_text(cards.read_text("utf-8").replace("FULL_SET = 3", "FULL_SET = 2"), "utf-8")
    script = """
from spytui.games.agent_avenue import SPEC
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.agent_avenue.cards import Gear
from spytui.rules.contract import Outcome
from spytui.rules.names import Names

position = Referee(Record.new(SPEC, [Player("Ada"), Player("Bo")], {}, 1)).view(1).position
outcome, names = Outcome((1,), None, "codebreakers"), Names(("Ada", "Bo"), 1)
print(ascii([SPEC.wording().goal, SPEC.wording().brief, SPEC.lesson()]))
print(Gear.LEADER_OF_THE_PACK.effect, SPEC.rules().verdict(position, outcome, names))
"""
    text = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).lower()
    assert text.count("two codebreakers") == 4 and "a second daredevil wins" in text
    assert not re.search("(three|third) (codebreaker|daredevil)", text)
