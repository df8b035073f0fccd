"""Who is online, and the way to reach them wherever they are."""

from collections.abc import Callable
from dataclasses import dataclass

from spytui.server.users import User, Users


@dataclass(eq=False)
class Login:
    """One logged-in connection."""

    user: User
    fingerprint: str | None
    address: str
    hang_up: Callable[[str], None]
    """End the connection's sessions, with these words."""


@dataclass(eq=False)
class Visit:
    """A session on the screens or in line mode. One that only prints, such as `status`, is none."""

    login: Login
    hear: Callable[[str], None]
    club_changed: Callable[[], None]


class Presence:
    def __init__(self, users: Users) -> None:
        self._users = users
        self._visits: set[Visit] = set()

    @property
    def online(self) -> set[User]:
        return {visit.login.user for visit in self._visits}

    def arrive(self, visit: Visit) -> None:
        self.club_changed()  # first, since the newcomer is up to date
        self._visits.add(visit)

    def depart(self, visit: Visit) -> None:
        if visit in self._visits:
            self._visits.remove(visit)
            self._users.note_visit(visit.login.user, visit.login.address)
            self.club_changed()

    def tell(self, user: User, text: str) -> None:
        for visit in self._visits:
            if visit.login.user is user:
                visit.hear(text)

    def club_changed(self) -> None:
        """Its people, its chat or its tournaments."""
        for visit in self._visits:
            visit.club_changed()
