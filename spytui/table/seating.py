"""Who sits where, and which seats a bot plays."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from spytui.bots import cast
from spytui.bots.levels import LEVELS
from spytui.match.annotations import holds, takeovers
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.series import Series, series_after, with_series
from spytui.rules.errors import BadInput
from spytui.rules.info import GameInfo
from spytui.rules.names import distinct_names, name_key
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import harmless, listed, quoted
from spytui.spec import GameSpec

BOT_NAMES = ("Heron", "Wren", "Rook", "Kestrel", "Lark", "Finch", "Swift")
"""For bots that are not of the cast, or whose name is taken."""
BOT_WORDS = ("random", "easy", "normal", "hard")
"""The levels that need no sign in a list of seats. Any other word is a person's name."""
STAND_IN = "normal"
"""The level that takes a seat over, or plays for a level that this version lacks."""


def level_named(word: str) -> str | None:
    """`None` for a person's name."""
    if not word.startswith(cast.SIGN):
        return word.lower() if word.lower() in BOT_WORDS else None
    if not (opponent := cast.opponent_called(word.removeprefix(cast.SIGN))):
        names = listed(cast.SIGN + each.name.lower() for each in cast.CAST)
        raise BadInput(f"there is no opponent {quoted(word)}; the ladder has {names}")
    return opponent.level


def players_from(words: Sequence[str]) -> tuple[Player, ...]:
    players = []
    for seat, word in enumerate(words, 1):
        name = harmless(word).strip()
        if not name_key(name):
            raise BadInput(f"seat {seat} is empty; give a name, or {listed(BOT_WORDS, 'or')}")
        players.append(Player("", level) if (level := level_named(name)) else Player(name))
    seated = with_bots_named(players)
    names = distinct_names([player.name for player in seated])
    return tuple(replace(player, name=name) for player, name in zip(seated, names, strict=True))


def with_bots_named(players: Sequence[Player]) -> tuple[Player, ...]:
    taken = {name_key(player.name) for player in players if not player.bot}

    def named(bot: Player) -> Player:
        own = [each.name for each in cast.CAST if each.level == bot.bot]
        name = next((each for each in (*own, *BOT_NAMES) if name_key(each) not in taken), "Bot")
        taken.add(name_key(name))
        return Player(name, bot.bot)

    return tuple(named(player) if player.bot else player for player in players)


def default_players(spec: GameSpec, name: str) -> tuple[Player, ...]:
    """One person against as few bots as the game allows, unless it is better with more."""
    seats = spec.usual_seats or spec.seats[0]
    return with_bots_named([Player(name), *[Player("", "normal")] * (seats - 1)])


def rematch_order(info: GameInfo, count: int) -> tuple[Seat, ...]:
    """The seats as a rematch has them: the next side begins, unless the sides differ in size."""
    first, *others = sides = info.rules().sides(count)
    if any(len(side) != len(first) for side in others):
        return tuple(all_seats(count))
    return tuple(new for _, new in sorted(zip(chain(*sides), chain(*others, first), strict=True)))


def rematch_series(referee: Referee) -> Series:
    """The score that a finished game hands on. A match that is decided begins afresh."""
    series = series_after(referee.header, referee.outcome)
    if series.is_decided(referee.sides):
        return Series.new(referee.seats, series.best_of)
    order = rematch_order(referee.header.info, referee.seats)
    return series._replace(wins=tuple(series.wins[seat - 1] for seat in order))


def match_goes_on(referee: Referee) -> bool:
    """The game is over, and the match that it is part of is not."""
    series = series_after(referee.header, referee.outcome)
    return bool(referee.outcome and series.best_of) and not series.is_decided(referee.sides)


def rematch_of(referee: Referee) -> Record:
    """A fresh deal for the same players."""
    record = referee.header
    players = [record.players[seat - 1] for seat in rematch_order(record.info, referee.seats)]
    return with_series(Record.new(record.info, players, record.options), rematch_series(referee))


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
