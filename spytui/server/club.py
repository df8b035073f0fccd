"""What all the members share beyond their tables: a roll, a chat and a message of the day."""

from typing import NamedTuple

from spytui.server.chat import ChatMessage, checked_line, read_chat, store_message
from spytui.server.database import writing
from spytui.server.lobby import Lobby
from spytui.server.presence import Login
from spytui.server.table_store import Score
from spytui.server.users import User

_CODE = "CLUB"
"""Its chat is stored as a table's is, under a code that no table can have."""
_OFFLINE_LISTED = 100


class Member(NamedTuple):
    """As one other member sees them."""

    id: str
    name: str
    seen: float | None
    """`None` while they are online."""
    is_playing: bool
    scores: dict[str, Score]
    """The viewer's against them, by game."""

    @property
    def score(self) -> Score:
        scores = self.scores.values()
        return Score(sum(each.won for each in scores), sum(each.lost for each in scores))


class Club:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self._database = lobby, lobby.database
        self.chat = read_chat(lobby.database, _CODE)

    @property
    def motd(self) -> str:
        return str(self._database.execute("SELECT motd FROM club").fetchone()[0])

    def set_motd(self, text: str) -> None:
        text = checked_line(text, self.lobby.limits.chat_length, "the message of the day")
        with writing(self._database):
            self._database.execute("UPDATE club SET motd = ?", (text,))

    def post(self, message: ChatMessage) -> None:
        store_message(self._database, _CODE, message)
        self.chat.append(message)
        self.lobby.presence.club_changed()

    def members(self, viewer: User) -> list[Member]:
        """The others: whoever is online, and then those with a key or a game, the latest first."""
        lobby, scores = self.lobby, self.lobby.store.head_to_head(viewer)
        playing = {user for table in lobby.tables.values() for user in table.present}
        found = {
            user.id: Member(user.id, user.name, None, user in playing, scores.get(user.id, {}))
            for user in sorted(lobby.presence.online, key=lambda user: user.name.casefold())
        }
        query = """
            SELECT id, name, coalesce(seen, expiry_began) AS latest
            FROM players, club LEFT JOIN members ON player = id
            WHERE id IN (SELECT player FROM keys UNION SELECT player FROM seats)
            ORDER BY latest DESC LIMIT ?
        """
        for each, name, seen in self._database.execute(query, (_OFFLINE_LISTED + len(found),)):
            found.setdefault(each, Member(each, name, seen, False, scores.get(each, {})))
        return [member for member in found.values() if member.id != viewer.id]


class ClubRoom:
    """A `Room`: one login's part in the club's chat."""

    def __init__(self, club: Club, login: Login) -> None:
        self._club, self._login = club, login
        self.chat_length = club.lobby.limits.chat_length

    def visible_chat(self) -> list[ChatMessage]:
        return [each for each in self._club.chat if each.user_id not in self._login.user.muted]

    async def say(self, text: str) -> None:
        lobby = self._club.lobby
        await lobby.database.unlocked()
        if text := checked_line(text, self.chat_length):
            user = self._login.user
            user.chats.spend("you are chatting too fast; wait a moment")
            lobby.users.save(user)
            self._club.post(ChatMessage(user.id, user.name, text))
