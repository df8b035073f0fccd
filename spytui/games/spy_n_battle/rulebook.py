"""The figures in Spy 'n Battle's rulebook."""

from spytui.reference.parsing import table
from spytui.rules.spy_n_battle import cards, grid
from spytui.rules.spy_n_battle.cards import COPIES, STRENGTHS, VALUES, Strength
from spytui.rules.spy_n_battle.narration import squares_named
from spytui.rules.text import listed

CARDS = (*map(str, STRENGTHS), "dummy")


def facts() -> dict[str, object]:
    rows = [(strength, VALUES[strength], COPIES[strength]) for strength in STRENGTHS]
    return {
        "size": grid.SIZE,
        "centre": squares_named(grid.CENTRE),
        "map": _action_map(),
        "hand": len(cards.FULL_HAND),
        "turns": cards.TURNS,
        "dummies": cards.DUMMIES,
        "peeks": cards.PEEKS,
        "battle-size": cards.BATTLE_SIZE,
        "cards": table(("Strength", "Value", "Copies"), *rows),
        **{f"card:{strength}": _card(strength) for strength in STRENGTHS},
    }


def _action_map() -> str:
    lines = [f"    {'  '.join(grid.LETTERS)}"]
    for number, row in enumerate(grid.ROWS, 1):
        initials = (grid.ACTIONS[square][0].upper() for square in grid.each(row))
        lines.append(f"{number:2}  {'  '.join(initials)}")
    return "\n".join(["```", *lines, "```"])


def _card(strength: Strength) -> str:
    beats = listed((f"a {other}" for other in STRENGTHS if other < strength), "or")
    loses = listed((f"a {other}" for other in STRENGTHS if other > strength), "or")
    return (
        f"A card of strength {strength} has a value of **{VALUES[strength]}** to whoever captures "
        f"it. Each player has {COPIES[strength]}. One against one, it beats {beats or 'nothing'} "
        f"and loses to {loses or 'nothing'}."
    )
