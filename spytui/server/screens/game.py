"""A game on a server: the same screen, with the chat and with who is here."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar

from textual import events
from textual.signal import Signal
from textual.widgets import TabbedContent, TabPane

from spytui.rules.errors import BadInput
from spytui.server.chat import ChatMessage
from spytui.server.host import ServerHost
from spytui.server.participant import Participant
from spytui.server.screens.chat import CHAT, ChatPanel, author_colours, chat_line, players_at
from spytui.server.screens.people import PEOPLE, PeopleScreen
from spytui.server.wording import clock_face
from spytui.table.online_setup import MINUTE
from spytui.ui import keys
from spytui.ui.drawing.text import shortened, width_of
from spytui.ui.game.ending import EndingScreen
from spytui.ui.game.play import PlayControls
from spytui.ui.game.side_panel import PanelScreen, SidePanel
from spytui.ui.game.state import Caption, Player, TableState
from spytui.wording.sections import Line, Span


class OnlineControls(PlayControls):
    BINDINGS: ClassVar = keys.in_order(
        CHAT, replace(PEOPLE, action="people(True)", tooltip=""), replace(PEOPLE, show=False)
    )

    def __init__(
        self,
        host: ServerHost,
        participant: Participant,
        news: Signal[None],
        rematch: Callable[[], Awaitable[None]],
    ) -> None:
        self._host, self._participant, self._table = host, participant, participant.table
        self._news = news
        super().__init__(self._table.spec, participant.handle(), host.thinker, rematch)
        self._ratings = self._find_ratings()
        self._was_over = self._table.is_over
        since = max(self.frame.view.since, 1)
        self._read = [each for each in self._table.chat if each.after_events < since]
        self._heard = self._read
        self._newest: ChatMessage | None = None
        """It shows under the table until the next key, while the chat is out of sight."""
        self._shown: object = None

    def on_mount(self) -> None:
        self._news.subscribe(self, lambda _: self._look_again())
        self.call_after_refresh(self._look_again)

    async def on_unmount(self) -> None:
        self._news.unsubscribe(self)

    def _find_ratings(self) -> dict[str, int]:
        ranks = self._host.state.leaderboard(self._table.spec).ranks()
        seated = {user.id for user in self._table.people}
        return {rank.user_id: rank.rating for rank in ranks if rank.user_id in seated}

    # News from the server

    def _look_again(self) -> None:
        table, top = self._table, self.app.screen
        if table.is_over and not self._was_over:
            self._was_over, self._ratings = True, self._find_ratings()
        if any(panel.region for panel in top.walk_children(ChatPanel)):
            self._read, self._newest = list(table.chat), None
        elif fresh := self._said_since(self._heard):
            self._newest = fresh[-1]
        self._heard = list(table.chat)
        if isinstance(top, EndingScreen):
            top.postscript.update(self.postscript())
        # Most news is of a move, which the seat's handle has told of already.
        shown = (self.players(), table.absentees, self._unread, self._newest, self._clock)
        if shown != self._shown:
            self._shown = shown
            self.publish()
        for panel in {*self.screen.walk_children(SidePanel), *top.walk_children(SidePanel)}:
            if panel.controls is self and panel.has_tabs:  # a replay over it has no chat
                tab = panel.query_one(TabbedContent).get_tab("chat")
                if tab.label_text != self._chat_label:
                    tab.label = self._chat_label

    def _said_since(self, known: Sequence[ChatMessage]) -> list[ChatMessage]:
        """By identity, since the same words may be said twice."""
        old = set(map(id, known))
        return [each for each in self._participant.visible_chat() if id(each) not in old]

    @property
    def _unread(self) -> int:
        own = self._participant.user.id
        return sum(each.user_id not in (own, None) for each in self._said_since(self._read))

    @property
    def _clock(self) -> Span:
        face, left = clock_face(self._table), self._table.seconds_left() or 0
        return Span(face and f"{face} · ", "bad strong" if left < MINUTE else "")

    @property
    def _chat_label(self) -> str:
        return f"Chat ({self._unread})" if self._unread else "Chat"

    # What the widgets are given

    def players(self) -> tuple[Player, ...]:
        return tuple(
            player._replace(note=self._note(seat) or player.note)
            for seat, player in enumerate(players_at(self._table), 1)
        )

    def _note(self, seat: int) -> str:
        table, user = self._table, self._table.holders[seat - 1].user
        if not user:
            return ""
        if table.game and not table.is_over:
            if seat not in table.game.people:
                return "stand-in" if table.game.has_stand_in(seat) else "resigned"
            if user not in table.present:
                return "away"
        return f"rated {self._ratings[user.id]}" if user.id in self._ratings else "unrated"

    def caption(self, state: TableState[Any]) -> Caption:
        caption, away = super().caption(state), self._table.absentees
        if self._participant.has_stand_in and not state.view.outcome:
            return caption._replace(detail="A bot is standing in for you. Any key takes over.")
        if said := self._newest:
            colour = author_colours(self._table).get(said.user_id)
            frame = width_of(chat_line(said._replace(text=""), colour))
            text = shortened(said.text, max(self.size.width, 76) - 2 - frame)
            return caption._replace(detail=chat_line(said._replace(text=text), colour))
        if (late := self._table.out_of_time) and self.handle.is_playing and not self.playing_out:
            if self.handle.seat in late:
                return caption._replace(
                    detail="Your time is up, but you may move until they claim."
                )
            remedy = f"to claim the win or call in a bot, press {PEOPLE.key}"
            return caption._replace(detail=f"Their time is up; {remedy}.")
        if state.prompt or self.playing_out or not away:
            return caption
        who = f"{away[0].name} is" if len(away) == 1 else f"{len(away)} players are"
        remedy = f"; {PEOPLE.key} can call in a bot" if self.handle.is_playing else ""
        return caption._replace(detail=f"{who} away. The game keeps{remedy}.")

    def corner(self) -> Line:
        unread = Span(f"» {self._unread} unread · " if self._unread else "", "amber strong")
        watching = "" if self._participant.seat else "watching "
        return [unread, self._clock, f"{watching}{self._table.code} · ", *super().corner()]

    def more_tabs(self) -> Iterable[TabPane]:
        panel = ChatPanel(self._participant, self._news, self._stop_typing, self._look_again)
        return (TabPane(self._chat_label, panel, id="chat"),)

    def preface(self) -> Sequence[str]:
        way_back = self._host.way_back(plain=False) if self._participant.seat else ""
        return (*super().preface(), way_back) if way_back else super().preface()

    def postscript(self) -> str:
        following = self._host.state.lobby.tables.get(self._table.rematch or "")
        is_offered = following and following.seat_kept_for(self._participant.user)
        offer = "A rematch is on offer: choose Rematch to take your seat." if is_offered else ""
        late = self._table.config.timed_out
        on_time = f"{self.handle.names.names[late - 1]} ran out of time." if late else ""
        return "\n".join(filter(None, (super().postscript(), f"{on_time} {offer}".strip())))

    # Keys

    async def _is_returning(self) -> bool:
        """The key or click that takes a seat back from a stand-in was not aimed at a move."""
        returning = self._participant.has_stand_in and not self._table.is_over
        if self._newest:
            self._newest = None
            self._look_again()
        if returning:
            with suppress(BadInput):  # the next key tries again
                await self._participant.show_presence()
        return returning

    async def intercept_key(self, event: events.Key) -> bool:
        if await self._is_returning():
            return True
        return await super().intercept_key(event) and event.key not in (CHAT.key, PEOPLE.key)

    async def choose(self, target: Hashable) -> None:
        if not await self._is_returning():
            await super().choose(target)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "people" and parameters:  # the footer has room for it only between moves
            return self.move is None
        return super().check_action(action, parameters)

    async def action_chat(self) -> None:
        await self.app.run_action("tab('chat')", self.screen)

    def _stop_typing(self) -> None:
        if isinstance(self.app.screen, PanelScreen):
            self.app.screen.close()
        self.screen.set_focus(self)

    async def action_people(self, _in_footer: bool = False) -> None:
        await self.app.push_screen(PeopleScreen(self._host, self._participant, self._news))
