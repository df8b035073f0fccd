"""What a release's files hold, as plain values. Keys may be added here, but never renamed."""

import json
from dataclasses import asdict

from spytui.games import catalog
from spytui.match.annotations import assisted_seats, daily_date, takeovers
from spytui.server import bans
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


def describe_member(club, member):
    archive = club.lobby.archive
    return {
        "settings": asdict(member.settings),
        "is_guest": member.is_guest,
        "setups": member.setups,
        "muted": sorted(club.members.get(other).name for other in member.muted),
        "tables": sorted(room.code for room in club.lobby.tables_of(member)),
        "results": [(result.code, bool(result.won)) for result in archive.results(member)],
        "service": describe_service(archive.service_record(member)),
    }


def describe_room(club, room):
    return {
        "game": room.listing.id,
        "stage": room.stage,
        "maker": room.maker.name,
        "terms": asdict(room.terms),
        "places": [(member and member.name, bot) for member, bot in room.places],
        "removed": sorted(club.members.get(other).name for other in room.removed),
        "rematch": room.rematch,
        "chat": [(remark.name, remark.text, remark.after_events) for remark in room.chat],
        "play": room.table and describe_game(room.table.referee),
    }


def describe_club(club):
    ladders = {listing.id: club.ladder(listing).ranks() for listing in catalog.GAMES}
    return {
        "banned": sorted(bans.banned(club.database)),
        "ratings": {
            game: [(club.members.get(who).name, *figures) for who, *figures in ranks]
            for game, ranks in ladders.items()
            if ranks
        },
    }
