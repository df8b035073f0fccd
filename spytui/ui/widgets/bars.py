"""The bar at the top of every screen, and the row of keys at the bottom."""

from collections.abc import Sequence

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, shortened, spans, width_of
from spytui.ui.keys import LOG, NOTES, Key


def title_bar(area: Area, title: str, detail: str = "", right: Line = "") -> None:
    bar = area.part(0, 0, height=1)
    bar.fill(ink="on-panel")
    x = bar.put(1, 0, title, "accent bold on-panel")
    if detail:
        bar.put(x, 0, shortened(f" · {detail}", bar.width - x - width_of(right) - 3), "on-panel")
    bar.inset(1).right(0, [(text, f"{ink} on-panel") for text, ink in spans(right, "dim")])


def key_bar(area: Area, keys: Sequence[Key], lead: Key | None = None) -> None:
    """Each key can be clicked. `lead` only informs, and is the first to go when space is short."""
    bar = area.part(0, area.height - 1)
    bar.fill(ink="on-panel")
    sign = area.canvas.keymap.sign
    shown = [lead, *keys] if lead else list(keys)
    while sum(width_of(sign(key)) + len(key.label) + 3 for key in shown) > bar.width:
        # The last two are the ways to help and out, and help lists whatever is dropped.
        shown.remove(next((key for key in (lead, LOG, NOTES) if key and key in shown), shown[-3]))
    x = 1
    for key in shown:
        end = bar.put(x, 0, [(sign(key), "accent bold on-panel"), (f" {key.label}", "on-panel")])
        if key is not lead:
            bar.part(x, 0, end - x).button(key)
        x = end + 2
