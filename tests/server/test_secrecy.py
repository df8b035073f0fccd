import re
from contextlib import suppress
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.errors import IllegalMove
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.rules.seats import ALL_SEEING
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.participant import Participant
from tests.conformance.witness import witness_for
from tests.server.clients import CTRL_C, CTRL_L, DOWN, ENTER, RIGHT, UP, until
from tests.server.tables import SEED, Person, dealt, people, played_until, restore_table, saved
from tests.variants import Variant

RIVAL = 2


def twin_of(game, viewer, others):
    """Another seed and other secrets, and a rival's move: the viewer can tell neither apart.

    `None` while there is no secret to change, or every move of the rival's would show a draw.
    """

    def looks(referee, move):
        after = referee.copy()
        after.play(RIVAL, move)
        return referee.view(viewer), after.view(viewer)

    record = game.record()
    witness = witness_for(Variant(CATALOG.by_id(record.game), game.seats, record.options))
    hidden = [at for at, step in enumerate(record.steps) if witness.masked(step, viewer) != step]
    twin = Referee.replay(replace(record, seed=SEED + 1))
    quiet = (move for move in game.moves(RIVAL) if looks(twin, move) == looks(game, move))
    if not hidden or not (move := next(quiet, None)):
        return None
    for at in hidden:
        start, _, word = record.steps[at].rpartition(" ")
        alike = {step.split()[-1] for step in others if step.split()[1] == start.split()[1]}
        for other_word in sorted(alike - {word}):
            steps = list(twin.record().steps)
            steps[at] = f"{start} {other_word}"
            with suppress(BadInput):
                other = Referee.replay(replace(twin.record(), steps=tuple(steps)))
                if looks(other, move) == looks(game, move):
                    twin = other
                    break
    differs = twin.view(ALL_SEEING).position != game.view(ALL_SEEING).position
    return (twin, move) if differs else None


async def everything_sent(person, table, move):
    """The distinct pieces of output, as a move is made and every page is opened."""
    client = await person.join(table, "q menu")
    await client.press("t", then="mute")
    await client.press("t", then="saved")
    start = len(client.raw)
    await table.game.play(RIVAL, move)
    await until(lambda: len(client.raw) > start)
    for key in "nl?t":
        await client.press(key)
        await client.wait_until(lambda: "saved ✓" not in client.text)
        await client.press("q", then="saved ✓")
    await client.press(CTRL_L)
    client.send(CTRL_C)
    await client.exit_code()
    assert str(SEED)[:-2].encode() not in client.raw
    sent = bytes(client.raw[start:]).replace(table.code.encode(), b"CODE")
    return set(re.split(rb"\x1b\[[\d;]*H|\r?\n", sent))


@pytest.mark.parametrize("viewer", [1, None], ids=["player", "spectator"])
@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_other_secrets_and_another_seed_send_the_same_bytes(host, spec, viewer):
    *occupants, spectator = people(host, spec.seats[0] + 1)
    games = (dealt(spec.id, len(occupants), seed) for seed in range(4))
    ended = (played_until(each, lambda it: it.outcome or len(it.decisions) > 30) for each in games)
    others = {step for each in ended for step in each.record().steps}
    game = played_until(
        dealt(spec.id, len(occupants)),
        lambda it: len(it.decisions) > 5 and RIVAL in it.to_act() and twin_of(it, viewer, others),
    )
    twin, move = twin_of(game, viewer, others)
    sent = []
    # Only changed cells are sent, so a code must share no character with what it is drawn over.
    for referee, code in ((game, "XXXXXX"), (twin, "ZZZZZZ")):
        table = await restore_table(occupants, referee, code)
        sent.append(await everything_sent(occupants[0] if viewer else spectator, table, move))
        await table.game.resign(RIVAL)
    assert sent[0] == sent[1]


async def test_nobody_moves_for_another_seat(host):
    ada, bo, cy = people(host, 3)
    table = await restore_table([ada, bo], dealt())
    for person in (bo, cy):
        handle = Participant(host.state.lobby, table, person.user).handle()
        assert handle.finished_record() is None and not handle.view().moves
        with pytest.raises(IllegalMove):
            await handle.play(table.game.referee.moves(1)[0])


async def test_a_seed_chosen_for_a_game_with_bots_is_dropped_when_a_seat_opens(host):
    ada, bo = people(host)
    maker = await ada.at_the_menu()
    await maker.press(ENTER, then="left to chance")
    await maker.press(*[DOWN] * 6, ENTER, "77", ENTER, then="the same deal every time")
    await maker.press(UP, UP, UP, RIGHT, RIGHT, then="Open the table")
    assert "Seed" not in maker.text
    await maker.press("s")
    table = host.state.lobby.tables[await maker.find(r"Table (\w{6})\.")]
    await bo.join(table, "Waiting for Ada")
    await maker.press("s", then="saved")
    assert saved(host, table).seed != 77


async def test_a_seed_is_taken_only_where_one_person_plays(host):
    user, make = Person(host, "Ada").user, host.state.lobby.make
    for other in (SeatHolder(), SeatHolder(Person(host, "Bo").user)):
        with pytest.raises(BadInput, match="seed cannot be chosen"):
            await make(user, "agent-avenue", TableConfig({}), [SeatHolder(user), other], 77)
    table = await make(
        user, "agent-avenue", TableConfig({}), [SeatHolder(user), SeatHolder(bot="easy")], 77
    )
    assert saved(host, table).seed == 77
