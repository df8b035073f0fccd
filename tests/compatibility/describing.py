"""What a release's files hold, as plain values. Keys may be added here, but never renamed."""

import json
from dataclasses import asdict

from spytui.games.catalog import CATALOG
from spytui.match.annotations import assisted_seats, daily_date, takeovers
from spytui.server import bans
from spytui.storage.service import service_record
from spytui.table.seating import bot_at


def plain(value):
    return json.loads(json.dumps(value))


def describe_game(referee):
    record, outcome = referee.record(), referee.outcome
    seats = range(1, referee.seats + 1)
    return {
        "game": record.game,
        "options": dict(record.options),
        "seed": record.seed,
        "names": record.names,
        "bots": [bot_at(record, seat) for seat in seats],
        "steps": len(record.steps),
        "to_act": referee.to_act(),
        "legal_moves": [len(referee.moves(seat)) for seat in seats],
        "winners": outcome and outcome.winners,
        "scores": outcome and outcome.scores,
        "reason": outcome and outcome.reason,
        "assisted": assisted_seats(record),
        "daily": daily_date(record),
        "takeovers": takeovers(record),
    }


def describe_setup(setup):
    seats = [(player.name, player.bot) for player in setup.seats]
    return {"seats": seats, "options": dict(setup.options), "seed": setup.seed}


def describe_service(entries):
    return [{"game": title, "rival": rival, **asdict(tally)} for title, rival, tally in entries]


def describe_user(state, user):
    store = state.lobby.store
    return {
        "settings": asdict(user.settings),
        "is_guest": user.is_guest,
        "setups": user.setups,
        "muted": sorted(state.users.get(other).name for other in user.muted),
        "tables": sorted(table.code for table in state.lobby.tables_of(user)),
        "results": [(result.code, bool(result.won)) for result in store.results(user)],
        "service": describe_service(service_record(CATALOG, store.played_games(user))),
    }


def describe_table(state, table):
    return {
        "game": table.spec.id,
        "stage": table.stage,
        "maker": table.maker.name,
        "terms": asdict(table.config),
        "places": [(user and user.name, bot) for user, bot, _ in table.holders],
        "removed": sorted(state.users.get(other).name for other in table.removed),
        "rematch": table.rematch,
        "chat": [(message.name, message.text, message.after_events) for message in table.chat],
        "play": table.game and describe_game(table.game.referee),
    }


def describe_state(state):
    leaderboards = {spec.id: state.leaderboard(spec).ranks() for spec in CATALOG}
    return {
        "banned": sorted(bans.banned(state.database)),
        "ratings": {
            game: [(state.users.get(who).name, *figures) for who, *figures in ranks]
            for game, ranks in leaderboards.items()
            if ranks
        },
    }
