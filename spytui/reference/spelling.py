"""Correcting a typing slip. Importing rapidfuzz for this would break a look-up's budget."""

from collections.abc import Iterable


def corrections(word: str, vocabulary: Iterable[str]) -> list[str]:
    """The words a slip away, or failing those, for a long word, two slips."""
    letters = set(word)
    for slips in (1, 2) if len(word) >= 8 else (1,):
        lengths = range(max(3, len(word) - slips), len(word) + slips + 1)
        found = sorted(
            meant
            for meant in vocabulary
            if len(meant) in lengths
            and (meant[0] in word[:2] or meant[1] in word[:2])
            and len(letters.symmetric_difference(meant)) <= 2 * slips
            and _within(slips, word, meant)
        )
        if found:
            return [meant for meant in found if sorted(meant) == sorted(word)] or found
    return []


def _within(slips: int, typed: str, meant: str) -> bool:
    """A slip is a letter missed, added, mistaken, or swapped with the next."""
    if abs(len(typed) - len(meant)) > slips:
        return False
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    if not typed or not meant:
        return True
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return slips > 0 and any(_within(slips - 1, *rest) for rest in rests)
