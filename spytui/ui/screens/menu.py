"""The first screen: Continue, the games and the other places, beside a preview."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from string import ascii_lowercase
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Label
from textual.widgets.option_list import Option

from spytui.host.contract import Host, indexed_games
from spytui.rules.text import counted
from spytui.spec import GameSpec
from spytui.storage.service import Entry, service_record
from spytui.ui import keys
from spytui.ui.drawing.emblems import SPY
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import content, joined, shortened
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.masthead import Masthead
from spytui.wording.sections import Line, Span

_CONTINUE = "c"
_ROOMY = 34
"""The height from which a game takes two rows."""
_AROUND_THE_LIST, _AROUND_A_BARE_LIST = 13, 8
"""The rows that the title, the footer and the margin take: when roomy, with the list's rules."""
_WELCOME = "Choose a game, then start it. Every move is saved, so you can stop at any moment."


class Place(NamedTuple):
    """A row of the menu."""

    key: str
    label: str
    about: str
    open: Callable[[], Awaitable[None]]
    art: Art | GameSpec = SPY
    """A game stands for its cover, which is then loaded only when it is shown."""
    badge: str = ""
    """A few words after the label, such as `2 waiting`."""


class MenuScreen(ScreenWithHelp):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "choose"),
        keys.shared("rules", "pick('r')", show=False),
        *(
            Binding(key, f"pick('{key}')", show=False)
            for key in f"123456789{ascii_lowercase}"
            if key not in "qr"
        ),
        keys.shared("menu", "app.quit", "Quit", tooltip="Leave spytui"),
    )

    def __init__(
        self,
        host: Host,
        places: Callable[[], Sequence[Place]],
        set_up: Callable[[GameSpec], Awaitable[None]],
        resume: Callable[[str], Awaitable[None]],
    ) -> None:
        """`places` go under the games, and are asked for again whenever the menu is returned to."""
        super().__init__()
        self.title = "spytui"
        self._host, self._places, self._resume = host, places, resume
        self._games = [
            Place(str(number), spec.title, spec.pitch, partial(set_up, spec), spec)
            for number, spec in enumerate(host.catalog, 1)
        ]
        self._rows: list[Place] = []
        self._listed_for = 0
        self._has_been_shown = False
        self.record_is_stale = True
        """A game may have ended, or been deleted, since the record was read."""
        self._service: Sequence[Entry] | None = None
        self._masthead, self._picture = Masthead(host.greeting()), Cover()
        self._list, self._about = ChoiceList(follows_mouse=True), Label(id="about")
        self._notice = Label(id="notice", markup=False)
        self._notice.display = False

    def compose(self) -> ComposeResult:
        yield self._masthead
        with Horizontal(id="middle"), Horizontal(id="body"):
            yield self._list
            with Vertical(id="preview"):
                yield self._picture
                yield self._about
        yield self._notice
        yield KeyBar()

    def about(self) -> Sequence[str]:
        places = (row for row in self._rows if row not in self._games)
        return (_WELCOME, "\n".join(f"{row.key}  {row.label}: {row.about}" for row in places))

    def on_mount(self) -> None:
        self.set_focus(self._list)
        self.look_again()

    def on_resize(self) -> None:
        if self._listed_for != self.app.size.height:
            self._list_rows(self.selected.key)

    def on_screen_resume(self) -> None:
        if self.is_active:
            if self._has_been_shown:  # or else it has only just been mounted
                self.look_again()
            self._has_been_shown = True
            self.call_after_refresh(self._read_record_if_needed)

    # What is on offer

    def look_again(self, from_the_top: bool = False) -> None:
        """The cursor stays on its row, if that is still there."""
        key = self.selected.key if self._rows and not from_the_top else None
        self._rows = [*self._games, *self._places()]
        if game := self._host.latest_unfinished():
            resume, spec = partial(self._resume, game.key), self._host.catalog.by_id(game.game)
            self._rows.insert(0, Place(_CONTINUE, "Continue", game.label, resume, spec))
        self._masthead.greeting = self._host.greeting()
        self._masthead.redraw()
        self._list_rows(key)

    def _read_record_if_needed(self) -> None:
        """Not if a quick key has already covered the menu, as it would hold up the new screen."""
        if self.record_is_stale and self.is_active:
            self.read_record()

    def read_record(self) -> None:
        """After the first frame, since it needs every finished game."""
        self.record_is_stale = False
        self._service = service_record(self._host.catalog, indexed_games(self._host))
        self._preview()

    def _list_rows(self, key: str | None) -> None:
        self._listed_for, options = self.app.size.height, list[Option | None]()
        roomy = self._listed_for >= _ROOMY
        tall = [row for row in self._rows if roomy and (row in self._games or row.key == _CONTINUE)]
        # Spare height goes to blank rows: two for each game, and then as many as fit for the rest.
        spare = self._listed_for - _AROUND_THE_LIST - len(self._rows) - len(tall)
        left = (spare - 2 * len(tall)) // (len(self._rows) - len(tall))
        ruled = [self._rows[self._rows.index(self._games[-1]) + 1], self._games[0]]
        ruled = ruled[: max(0, self._listed_for - len(self._rows) - _AROUND_A_BARE_LIST)]
        for row in self._rows:
            if options and row in ruled:
                options.append(None)
            blanks = 0 if left < 0 or not roomy else 2 if row in tall else min(left, 2)
            words = partial(self._words, row, row in tall, blanks)
            options.append(Option(LazyRow(words, 1 + (row in tall) + blanks)))
        self._list.clear_options().add_options(options)
        self._list.highlighted = next((n for n, r in enumerate(self._rows) if r.key == key), 0)
        self._preview()

    def _words(self, row: Place, tall: bool, blanks: int, width: int) -> Line:
        key = self.app.key_for("rules") if row.key == "r" else row.key
        spec = row.art if isinstance(row.art, GameSpec) else None
        hue = spec.accent if spec and row in self._games else "amber"
        tone = f"{hue} strong" if row in self._games else "strong" * (row.key == _CONTINUE)
        words = [Span(f" {key}  ", hue), Span(row.label, tone), Span(f"  {row.badge}", "good")]
        if spec and tall:
            second = _facts(spec) if row in self._games else spec.title
            words.append(Span(f"\n    {shortened(second, width - 4)}", "dim"))
        return joined(" \n" * (blanks > 0), words, "\n " * (blanks > 1))

    @property
    def selected(self) -> Place:
        return self._rows[self._list.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        self._preview()

    def _preview(self) -> None:
        row = self.selected
        spec = row.art if isinstance(row.art, GameSpec) else None
        art = cover_of(row.art) if isinstance(row.art, GameSpec) else row.art
        self._picture.show(row.label, spec.accent if spec else "amber", art)
        words: Line = row.about
        if spec and row in self._games:
            words = joined(words, [Span(f"\n{_facts(spec)}\n", "dim")], self._record_at(spec))
        self._about.update(content(words), layout=False)

    def _record_at(self, spec: GameSpec) -> Line:
        if self._service is None or self._host.needs_indexing:
            return ""
        tallies = [entry.tally for entry in self._service if entry.title == spec.title]
        games, wins = sum(each.games for each in tallies), sum(each.wins for each in tallies)
        if games:
            best = max(each.best_streak for each in tallies)
            return [Span(f"You have won {wins} of {games} · best streak {best}", "good")]
        if assisted := sum(each.assisted_games for each in tallies):
            return [Span(f"You have played {counted(assisted, 'assisted game')}", "good")]
        return [Span("New to you? A guide can teach it", "dim")]

    # A notice stays until the next key

    @property
    def notice(self) -> str:
        return str(self._notice.content)

    @notice.setter
    def notice(self, text: str) -> None:
        self._notice.update(text)
        self._notice.display = bool(text)

    async def intercept_key(self, event: events.Key) -> bool:
        if self.notice:
            self.notice = ""
        return False

    # Choosing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "pick" or any(row.key == parameters[0] for row in self._rows)

    def action_pick(self, key: str) -> None:
        self._list.highlighted = [row.key for row in self._rows].index(key)
        self.action_choose()

    def action_choose(self) -> None:
        self.go_on_with(self.selected.open)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()


def _facts(spec: GameSpec) -> str:
    return f"{spec.seat_range} seats · {spec.minutes} minutes"
