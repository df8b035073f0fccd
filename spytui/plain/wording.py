"""Text fit to be read aloud."""

import re
from collections import Counter
from collections.abc import Iterable

from spytui.rules.names import sentence
from spytui.rules.text import harmless, listed

_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "…": "..."}
    | {"×": "times", "→": "gives"}
)


def spoken(text: str) -> str:
    """One harmless line, with words or ASCII for our typographic signs."""
    text = re.sub(r"(?<=\d)–(?=\d)", " to ", harmless(text)).replace(" · ", ", ")
    return sentence(text.replace("(H)", "(house rule)").translate(_SIGNS))


def tallied(labels: Iterable[str], nothing: str = "nothing") -> str:
    """'2 Enforcers and 1 Mole'."""
    counts = Counter(labels).items()
    return listed(f"{count} {label}{'s' * (count > 1)}" for label, count in counts) or nothing
