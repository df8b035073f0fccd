"""How often the rules search puts a right entry first, on model-labelled questions."""

import argparse
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from spytui.games.catalog import CATALOG
from spytui.reference.question import read_question

QUESTIONS = Path(__file__).resolve().parent.parent / "tests" / "reference" / "questions"


class Half(StrEnum):
    TUNE = "tune"
    HELD_OUT = "held-out"
    LOOSE_TUNE = "loose-tune"
    LOOSE_HELD_OUT = "loose-held-out"


TUNING = (Half.TUNE, Half.LOOSE_TUNE)


class Labelled(NamedTuple):
    game: str
    text: str
    right_entries: list[str]


def questions_of(game: str, half: Half) -> list[Labelled]:
    lines = (QUESTIONS / f"{game}.{half}.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [Labelled(game, text, entries.split()) for text, entries in rows]


def first_entry(question: Labelled) -> str | None:
    """The id of the entry that `spytui rules GAME question` prints."""
    hits = read_question(CATALOG, [question.game, question.text]).hits()
    return hits[0].entry.id if hits else None


def misses(questions: Sequence[Labelled]) -> list[Labelled]:
    return [each for each in questions if first_entry(each) not in each.right_entries]


def print_shares(halves: Sequence[Half]) -> None:
    print(f"{'half':<16}{'game':<22}{'right':>6}{'asked':>7}{'share':>8}")
    for half in halves:
        all_right = all_asked = 0
        for spec in CATALOG:
            questions = questions_of(spec.id, half)
            right = len(questions) - len(misses(questions))
            print_share(half, spec.title, right, len(questions))
            all_right += right
            all_asked += len(questions)
        print_share(half, "All games", all_right, all_asked)
        print_top_five(half)


def print_share(half: Half, title: str, right: int, asked: int) -> None:
    print(f"{half:<16}{title:<22}{right:>6}{asked:>7}{right / asked:>8.1%}")


def print_top_five(half: Half) -> None:
    """A look-up prints one entry, and the titles of up to four more."""
    questions = [each for spec in CATALOG for each in questions_of(spec.id, half)]
    right = sum(
        any(
            hit.entry.id in right_entries for hit in read_question(CATALOG, [game, text]).hits()[:5]
        )
        for game, text, right_entries in questions
    )
    print_share(half, "All, in the top five", right, len(questions))


def print_tune_misses() -> None:
    """Held-out misses are never listed, since whoever reads them starts tuning on them."""
    for spec in CATALOG:
        for miss in misses([each for half in TUNING for each in questions_of(spec.id, half)]):
            found, wanted = first_entry(miss) or "nothing", " or ".join(miss.right_entries)
            print(f"{miss.game}: {miss.text!r} finds {found}, not {wanted}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the tuning halves' misses")
    parser.add_argument("--tune-only", action="store_true", help="leave the held-out halves out")
    arguments = parser.parse_args()
    if arguments.misses:
        print_tune_misses()
    print_shares(TUNING if arguments.tune_only else list(Half))


if __name__ == "__main__":
    main()
