"""The footer of every screen."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget


class Key(NamedTuple):
    key: str
    sign: str
    description: str
    tooltip: str

    @property
    def width(self) -> int:
        return cell_len(f"{self.sign} {self.description}")


def _width(keys: Sequence[Key], gap: int) -> int:
    return sum(each.width + gap for each in keys)


class KeyBar(Widget):
    """The screen's bindings, as `Footer` shows them.

    That one mounts a widget for each key and lays the screen out again, several times a move,
    which took a third of a server's time.
    """

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; padding-left: 1; background: $bar; text-wrap: nowrap; }
    """
    keys: reactive[tuple[Key, ...]] = reactive(())
    hovered: reactive[Key | None] = reactive(None)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._read_bindings())
        self._read_bindings()

    def on_unmount(self) -> None:
        self.screen.bindings_updated_signal.unsubscribe(self)

    def _read_bindings(self) -> None:
        """Of several keys for one action, the first is shown."""
        by_action: dict[str, Key] = {}
        for _, binding, _, tooltip in self.screen.active_bindings.values():
            if binding.show:
                sign = self.app.get_key_display(binding)
                key = Key(binding.key, sign, binding.description, tooltip)
                by_action.setdefault(binding.action, key)
        self.keys = tuple(by_action.values())

    @property
    def shown(self) -> Sequence[Key]:
        """Keys' names may be long. The last two, for help and the way out, are never left out."""
        keys = list(self.keys)
        while len(keys) > 2 and _width(keys, 1) > self.outer_size.width:
            del keys[-3]
        return keys

    @property
    def _gap(self) -> int:
        return 2 if _width(self.keys, 2) <= self.outer_size.width else 1

    def render(self) -> Content:
        labels = (
            Content.assemble(
                (each.sign, "$footer-key-foreground bold"), f" {each.description}"
            ).stylize("$footer-key-foreground on $line" if each == self.hovered else "")
            for each in self.shown
        )
        return Content(" " * self._gap).join(labels)

    def _key_at(self, event: events.MouseEvent) -> Key | None:
        x = event.x - self.gutter.left
        ends = accumulate(each.width + self._gap for each in self.shown)
        places = zip(self.shown, ends, strict=True)
        return next((key for key, end in places if 0 < end - self._gap - x <= key.width), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._key_at(event)

    def on_leave(self) -> None:
        self.hovered = None

    def watch_keys(self) -> None:
        self.hovered = None

    def watch_hovered(self, key: Key | None) -> None:
        self.tooltip = Content(key.tooltip) if key and key.tooltip else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if key := self._key_at(event):
            self.app.simulate_key(key.key)
