"""How a player is getting on, for any front end: a rating, the next rung, blunders and tells."""

from contextlib import suppress
from functools import partial

from spytui.host.climb import Climb
from spytui.host.contract import Host, OpenTable, indexed_games
from spytui.match.annotations import GUIDED
from spytui.rules.errors import BadInput
from spytui.spec import GameSpec
from spytui.storage.ladder import ladder_at, rung_after
from spytui.table.debrief import Debrief
from spytui.table.tells import GAMES_READ, Tells, tells_in


def climb_after(host: Host, table: OpenTable) -> Climb:
    """For a game that has just ended. In a match, the next rung waits for the match to be won."""
    key, spec, handle = table.key, table.spec, table.handles[0]
    played = indexed_games(host)
    if not (game := next((each for each in reversed(played) if each.key == key), None)):
        return Climb()
    ladder, news = ladder_at(spec, played), ""
    if ladder.latest == key:
        news = f"Your rating goes from {round(ladder.ratings[-2])} to {ladder.rating}."
    series = handle.final_series
    has_won = series.is_decided(handle.sides) and handle.seat in series.ranked(handle.sides)[0][1]
    return Climb(news, rung_after(game) if has_won or not series.best_of else None)


def keep_blunders(host: Host, debrief: Debrief) -> int:
    """As puzzles, if they are this player's. Returns how many. Raises `BadInput`."""
    is_own = host.is_own_seat(debrief.record, debrief.seat) and GUIDED not in debrief.record.extra
    if blunders := debrief.blunders() if is_own else []:
        host.puzzles.note_mistakes(blunders)
    return len(blunders)


async def own_tells(host: Host, spec: GameSpec) -> Tells:
    played = [each for each in host.played_games() if each.game == spec.id]
    games = []
    for each in played[-GAMES_READ:]:
        with suppress(BadInput):  # deleted or damaged since it was listed
            games.append((host.finished_record(each.key), each.standing.seat))
    return await host.thinker.workers.run(partial(tells_in, spec, games))
