"""What a release's files hold, as plain values. Keys may be added here, but never renamed."""

import json
from dataclasses import asdict

from spytui.games.catalog import CATALOG
from spytui.match.annotations import assisted_seats, daily_date, takeovers
from spytui.match.series import series_of
from spytui.server import bans
from spytui.storage.service import service_record
from spytui.table.puzzle_book import PuzzleBook
from spytui.table.seating import bot_at


def plain(value):
    return json.loads(json.dumps(value))


def describe_game(referee):
    record, outcome = referee.record(), referee.outcome
    seats = range(1, referee.seats + 1)
    return {
        "game": record.game,
        "rules": record.rules,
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
        "match": series_of(record).to_dict(),
    }


def describe_setup(setup):
    seats = [(player.name, player.bot) for player in setup.seats]
    options = dict(setup.options)
    return {"seats": seats, "options": options, "seed": setup.seed, "best_of": setup.best_of}


def describe_puzzles(log):
    mistakes = [each.puzzle for each in PuzzleBook(CATALOG, lambda: log, None).mistakes()]
    positions = [(each.best, describe_game(each.referee())) for each in mistakes]
    return {"solved": log.solved, "days": log.days, "mistakes": positions}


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
        "handle": user.handle,
        "offers": sorted(table.code for table in state.lobby.offers_to(user)),
        "puzzles": describe_puzzles(state.users.puzzle_log(user)),
    }


def describe_table(state, table):
    return {
        "game": table.spec.id,
        "stage": table.stage,
        "maker": table.maker.name,
        "terms": asdict(table.config),
        "places": [(user and user.name, bot) for user, bot, _ in table.holders],
        "invited": [user.name for user in table.invited],
        "removed": sorted(state.users.get(other).name for other in table.removed),
        "rematch": table.rematch,
        "chat": [(message.name, message.text, message.after_events) for message in table.chat],
        "play": table.game and describe_game(table.game.referee),
    }


def describe_tournament(tournament):
    return {
        "game": tournament.spec.id,
        "stage": tournament.stage,
        "maker": tournament.maker.name,
        "options": tournament.options,
        "fixtures": [(each.code, each.round, each.points) for each in tournament.fixtures],
        "standings": [(each.user.name, each.points) for each in tournament.standings()],
    }


def describe_state(state):
    leaderboards = {spec.id: state.leaderboard(spec).ranks() for spec in CATALOG}
    return {
        "banned": sorted(bans.banned(state.database)),
        "motd": state.club.motd,
        "chat": [(message.name, message.text) for message in state.club.chat],
        "tournaments": [describe_tournament(each) for each in state.tournaments.listed()],
        "ratings": {
            game: [(state.users.get(who).name, *figures) for who, *figures in ranks]
            for game, ranks in leaderboards.items()
            if ranks
        },
    }
