"""From what people type to the terms that are searched."""

import re
from collections.abc import Collection
from unicodedata import combining, normalize

_FILLERS = frozenset(
    """a about actually again allowed also am an and any anything are as at be been being but by
    can could did do does doing done dont during even ever exactly for from get gets getting got had
    happen happens has have having he her here him his how i if im in into is it its ive just
    let like may me mean means might mine must my need of ok okay on or our ours please really rule
    rules shall she should so some something still supposed than that the their theirs them then
    there these they this those to us was we were what whats when where whether which while who whos
    whose why will with work works would you your yours
    all anyway basically bunch dunno gonna gotta guy guys hey hmm ill kinda little lol myself now oh
    pls sorta stuff theres theyre thing things til till um wanna weve wtf youre""".split()  # noqa: SIM905
)
_IRREGULAR = dict(
    pair.split(">")
    for pair in """zero>0 one>1 two>2 three>3 four>4 five>5 six>6 seven>7 eight>8 nine>9 ten>10
    1st>first 2nd>second 3rd>third 4th>fourth won>win winner>win lost>lose loser>lose caught>catch
    drew>draw drawn>draw took>take taken>take dealt>deal chose>choose chosen>choose choice>choose
    hidden>hide hid>hide saw>see seen>see shown>show known>know held>hold bought>buy paid>pay
    sold>sell stole>steal stolen>steal fought>fight gave>give given>give kept>keep laid>lay
    mouse>mice die>dice goes>go going>go went>go ran>run tied>tie ties>tie tying>tie used>use
    using>use added>add adding>add octopi>octopus people>player cant>not cannot>not doesnt>not
    isnt>not wont>not didnt>not arent>not couldnt>not 5th>fifth somebody>someone
    everybody>everyone""".split()  # noqa: SIM905
)


def words_of(text: str) -> list[str]:
    """In lower case, without accents or apostrophes."""
    text = text.casefold()
    if not text.isascii():
        text = "".join(char for char in normalize("NFKD", text) if not combining(char))
    return re.findall(r"[^\W_]+", re.sub(r"['’‘`ʼ]", "", text))


def is_filler(word: str) -> bool:
    return word in _FILLERS


def terms_of(text: str) -> list[str]:
    """The words that are searched."""
    return [word for word in regular_words(text) if word not in _FILLERS]


def regular_words(text: str) -> list[str]:
    """With `caught` as `catch`, and so on. SQLite stems words, but knows no irregular forms."""
    return [_IRREGULAR.get(word, word) for word in words_of(text)]


def corrections(word: str, vocabulary: Collection[str]) -> list[str]:
    """The words a slip away, or failing those, for a long word, two slips.

    A slip is a letter missed, added, mistaken, or swapped with the next.
    """
    from rapidfuzz import distance, process  # slow to load, and most questions are spelt right

    most = 2 if len(word) >= 7 else 1
    scorer = distance.OSA.distance
    near = process.extract(word, vocabulary, scorer=scorer, score_cutoff=most, limit=None)
    found = sorted(meant for meant, slips, _ in near if slips == near[0][1] and len(meant) >= 3)
    return [meant for meant in found if sorted(meant) == sorted(word)] or found
