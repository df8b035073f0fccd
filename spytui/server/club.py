"""What all connections share: the members, the lobby, and the meaning of a typed code."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server import codes, database
from spytui.server.archive import Archive
from spytui.server.limits import Allowance, Limits
from spytui.server.lobby import Lobby
from spytui.server.members import LINK_MINUTES, Member, Members
from spytui.server.ratings import Ladder
from spytui.server.room import Room
from spytui.spec import GameSpec


@dataclass(eq=False)
class Caller:
    """One logged-in connection."""

    member: Member
    fingerprint: str | None
    address: str
    hang_up: Callable[[str], None]
    """End the connection's sessions, with these words."""


class Club:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.limits = limits
        self.database = database.connect(folder)
        self.members = Members(self.database, limits)
        archive = Archive(self.database, self.members, folder / "records")
        self.lobby = Lobby(archive, self.members, limits)
        self.callers: set[Caller] = set()
        self.ssh_target = "-p 2222 HOST"
        """What follows `ssh` in the line that friends type."""
        self.doorway = asyncio.Lock()
        """Starting an app holds up everyone, so they start one at a time."""
        self._wrong_codes: dict[str, Allowance] = {}
        self._ladders: dict[str, Ladder] = {}
        self._warned: dict[str, tuple[str, float]] = {}
        """By a member's id: whom they were about to become, and until when they may confirm it."""

    def ladder(self, listing: GameSpec) -> Ladder:
        if listing.id not in self._ladders:
            self._ladders[listing.id] = Ladder(self.database, listing)
        return self._ladders[listing.id]

    def join_line(self, code: str, plain: bool = False) -> str:
        return f"ssh {'-T' if plain else '-t'} {self.ssh_target} join {codes.shown(code)}"

    def redeem(self, caller: Caller, typed: str) -> Room | None:
        """A table's code gives its room. The other kinds change who the caller is."""
        code = codes.tidy(typed)
        if len(code) == codes.Kind.TABLE:
            return self.room(caller, typed)
        self._check_patience(caller)
        if len(code) == codes.Kind.GUEST:
            owner = self.members.with_guest_code(code)
        else:
            owner = self.members.with_link_code(code)
        if not owner:
            raise self._wrong(caller, "that code is wrong, used or out of date")
        if len(code) == codes.Kind.SECOND_KEY and not caller.fingerprint:
            raise BadInput("that code adds an SSH key, and you connected without one")
        if owner is not caller.member:
            self._become(caller, owner)
        return None

    def room(self, caller: Caller, typed: str) -> Room:
        self._check_patience(caller)
        if room := self.lobby.find(codes.tidy(typed)):
            return room
        raise self._wrong(caller, f"there is no table {quoted(typed)}")

    def _become(self, caller: Caller, owner: Member) -> None:
        newcomer = caller.member
        if self.lobby.archive.share_a_table(newcomer, owner):
            raise BadInput(f"you and {owner.name} sit at one table; finish that game first")
        if self.lobby.archive.has_a_seat(newcomer):
            self._warn_once(newcomer, owner)
        self.members.merge(newcomer, owner)
        for room in self.lobby.rooms.values():
            room.maker = owner if room.maker is newcomer else room.maker
            room.places = [
                p._replace(member=owner) if p.member is newcomer else p for p in room.places
            ]
            if newcomer.id in room.removed:
                room.removed.add(owner.id)
            for place, remark in enumerate(list(room.chat)):
                if remark.member_id == newcomer.id:
                    room.chat[place] = remark._replace(member_id=owner.id)
        caller.member = owner
        self.lobby.member_changed(owner)
        logging.getLogger(__name__).info("%r is now %r", newcomer.name, owner.name)
        for other in [each for each in self.callers if each.member is newcomer]:
            other.hang_up(f"You are now {owner.name}. Connect again to go on.")

    def _warn_once(self, newcomer: Member, owner: Member) -> None:
        """A stranger could pass their own code off as an invitation, and so take someone's games.

        No word added to the code confirms it, since the stranger could supply that word too.
        """
        now = monotonic()
        self._warned = {who: warned for who, warned in self._warned.items() if warned[1] > now}
        if self._warned.pop(newcomer.id, ("", 0))[0] != owner.id:
            self._warned[newcomer.id] = (owner.id, now + LINK_MINUTES * 60)
            raise BadInput(
                f"this is no invitation: it gives your games to {owner.name}, for good. "
                "Only if you got this code yourself, use it once more"
            )

    def _check_patience(self, caller: Caller) -> None:
        tries = self._wrong_codes.get(caller.address)
        if tries and tries.left < 1:
            raise BadInput("too many wrong codes; wait a minute")

    def _wrong(self, caller: Caller, message: str) -> BadInput:
        self._wrong_codes = {
            a: tries for a, tries in self._wrong_codes.items() if not tries.is_full
        }
        fresh = Allowance(self.limits.wrong_codes_per_minute)
        self._wrong_codes.setdefault(caller.address, fresh).borrow(1)
        return BadInput(message)
