"""Who sits where, and which seats a bot plays."""

from collections.abc import Sequence
from dataclasses import replace

from spytui.bots.levels import LEVELS
from spytui.match.annotations import holds, takeovers
from spytui.match.record import Player, Record
from spytui.rules.errors import BadInput
from spytui.rules.info import GameInfo
from spytui.rules.names import distinct_names, name_key
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import harmless, listed
from spytui.spec import GameSpec

BOT_NAMES = ("Magpie", "Heron", "Wren", "Rook", "Kestrel", "Lark", "Finch")
STAND_IN = "normal"
"""The level that takes a seat over, or plays for a level that this version lacks."""


def players_from(words: Sequence[str]) -> tuple[Player, ...]:
    """Seats from a list in which a bot's level is a bot, and anything else a person's name."""
    players = []
    for seat, word in enumerate(words, 1):
        name = harmless(word).strip()
        if not name_key(name):
            raise BadInput(f"seat {seat} is empty; give a name, or {listed(LEVELS, 'or')}")
        players.append(Player("", name.lower()) if name.lower() in LEVELS else Player(name))
    seated = with_bots_named(players)
    names = distinct_names([player.name for player in seated])
    return tuple(replace(player, name=name) for player, name in zip(seated, names, strict=True))


def with_bots_named(players: Sequence[Player]) -> tuple[Player, ...]:
    taken = {name_key(player.name) for player in players if not player.bot}
    free = (name for name in BOT_NAMES if name_key(name) not in taken)
    return tuple(Player(next(free, "Bot"), p.bot) if p.bot else p for p in players)


def default_players(spec: GameSpec, name: str) -> tuple[Player, ...]:
    """One person against as few bots as the game allows, unless it is better with more."""
    seats = spec.usual_seats or spec.seats[0]
    return with_bots_named([Player(name), *[Player("", "normal")] * (seats - 1)])


def rematch_order(info: GameInfo, count: int) -> tuple[Seat, ...]:
    """The seats as a rematch has them: the next begins, unless that would mix the teams."""
    seats = all_seats(count)
    in_teams = len(info.rules().sides(count)) < count
    return seats if in_teams else (*seats[1:], seats[0])


def rematch_of(record: Record) -> Record:
    """A fresh deal for the same players."""
    order = rematch_order(record.info, len(record.players))
    return Record.new(record.info, [record.players[seat - 1] for seat in order], record.options)


def first_person(record: Record) -> Seat:
    """The seat to speak for when none is named."""
    return next((seat for seat, player in enumerate(record.players, 1) if not player.bot), 1)


def bot_at(record: Record, seat: Seat) -> str | None:
    """The level of the bot that plays this seat now, if one does."""
    level = record.players[seat - 1].bot
    for takeover in takeovers(record):
        if holds(takeover, seat):
            level = str(takeover.get("bot"))
    if level is None:
        return None
    return level if level in LEVELS else STAND_IN


def taken_over(record: Record, seat: Seat, step: int, away: bool = False) -> Record:
    """For good, unless its owner is only `away`."""
    takeover = {"seat": seat, "bot": STAND_IN, "step": step} | ({"away": True} if away else {})
    return replace(record, extra={**record.extra, "takeovers": [*takeovers(record), takeover]})


def is_away(record: Record, seat: Seat) -> bool:
    return any(holds(each, seat) and each.get("away") for each in takeovers(record))


def reclaimed(record: Record, seat: Seat, step: int) -> Record:
    ended = [t | {"until": step} if holds(t, seat) else t for t in takeovers(record)]
    return replace(record, extra={**record.extra, "takeovers": ended})
