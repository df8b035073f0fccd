from contextlib import suppress
from dataclasses import fields, replace
from itertools import groupby

import pytest
from textual.widgets import TabbedContent

from spytui.games.catalog import CATALOG
from spytui.match.errors import IllegalMove
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.rules.seats import ALL_SEEING
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.screens.people import PeopleScreen
from spytui.ui.game.playback import PACES
from spytui.ui.screens.help import HelpScreen
from tests.conformance.witness import witness_for
from tests.server.clients import CTRL_C, DOWN, ENTER, RIGHT, UP, app_of, settled, until
from tests.server.tables import SEED, Person, dealt, people, played_until, restore_table, saved
from tests.variants import Variant

RIVAL = 2
ALWAYS_DRAWS = {"zoologistics"}
"""Every move shows a draw, so the twin keeps its seed."""
PAGES = {"n": "notes", "l": "log", "?": HelpScreen, "t": PeopleScreen, "c": "chat"}
GAMES_PAGES, SHARED_PAGES = ["n", "l"], ["q?", "qt", "qc"]
"""The keys from each to the next. The same code draws the shared ones, whatever the game."""


def twin_of(game, viewer, others):
    """Another seed and other secrets, and a rival's move: the viewer can tell neither apart.

    `None` while there is no secret to change, or no move of the rival's has events to play
    out without showing a draw.
    """

    def looks(referee, move):
        after = referee.copy()
        after.play(RIVAL, move)
        return referee.view(viewer), after.view(viewer)

    def is_quiet(move):
        before, after = seen = looks(game, move)
        forced = len(after.moves) == 1  # the screen would make it, and a draw might follow
        return len(after.log) > len(before.log) and not forced and looks(twin, move) == seen

    record = game.record()
    witness = witness_for(Variant(CATALOG.by_id(record.game), game.seats, record.options))
    hidden = [at for at, step in enumerate(record.steps) if witness.masked(step, viewer) != step]
    twin = Referee.replay(replace(record, seed=SEED + (record.game not in ALWAYS_DRAWS)))
    quiet = filter(is_quiet, game.moves(RIVAL))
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


def given_to_widgets(state):
    """All of it, but for the table's code."""
    state = replace(state, caption=state.caption._replace(corner=""), wording=None)
    return {field.name: getattr(state, field.name) for field in fields(state)}


def page_of(app):
    tabs = app.screen.query(TabbedContent)
    return tabs.first().active if tabs else type(app.screen)


async def everything_shown(person, table, move, pages):
    """Each state that the widgets pass through in a move, and then the cells of every page.

    A frame is drawn from a state alone, so this covers the frames that timing lets through or not.
    """
    client = await person.join(table, "q Menu")
    app, states, paced = app_of(person.host, person.name), [], []
    await settled(client, app)
    controls = app.screen.controls
    app.watch(controls, "state", lambda state: states.append(given_to_widgets(state)))
    app.watch(controls, "state", lambda: paced.append(controls.playing_out))
    await table.game.play(RIVAL, move)
    await until(lambda: any(paced) and not controls.playing_out)
    await settled(client, app)
    passing, cells = [state for state, _ in groupby(states)], client.cells
    app.animation_level = "none"  # a tab's underline glides by the clock, and starts on a timer
    for key in pages:
        client.send(key)
        await until(lambda k=key: page_of(app) == PAGES[k[-1]])
        await client.wait_for("esc Back")
        await settled(client, app)
        cells += client.cells
    client.send(CTRL_C)
    await client.exit_code()
    assert str(SEED)[:-2].encode() not in client.raw
    return passing, [
        [cell._replace(data="X") if cell.data == "Z" else cell for cell in row] for row in cells
    ]


@pytest.mark.parametrize("viewer", [1, None], ids=["player", "spectator"])
@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_other_secrets_and_another_seed_show_the_same_screens(
    host, spec, viewer, monkeypatch
):
    monkeypatch.setitem(PACES, "instant", 0.01)  # any pace at all plays each event out
    *occupants, spectator = people(host, spec.seats[0] + 1)
    games = (dealt(spec.id, len(occupants), seed) for seed in range(4))
    ended = (played_until(each, lambda it: it.outcome or len(it.decisions) > 30) for each in games)
    others = {step for each in ended for step in each.record().steps}
    game = played_until(
        dealt(spec.id, len(occupants)),
        lambda it: len(it.decisions) > 5 and RIVAL in it.to_act() and twin_of(it, viewer, others),
    )
    twin, move = twin_of(game, viewer, others)
    person = occupants[0] if viewer else spectator
    pages = GAMES_PAGES + SHARED_PAGES * (spec is CATALOG[0])
    sent = []
    for referee, code in ((game, "XXXXXX"), (twin, "ZZZZZZ")):
        table = await restore_table(occupants, referee, code)
        sent.append(await everything_shown(person, table, move, pages))
    (states, rows), (twins_states, twins_rows) = sent
    assert len(states) > 2 and states == twins_states
    for row, twins_row in zip(rows, twins_rows, strict=True):
        assert "".join(cell.data for cell in row) == "".join(cell.data for cell in twins_row)
        assert row == twins_row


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
    await maker.press(ENTER, "n", then="left to chance")
    await maker.press(UP, "77", ENTER, then="77")
    await maker.press(DOWN, DOWN, DOWN, RIGHT, RIGHT, RIGHT, then="Open the table")
    await maker.wait_until(lambda: "Seed" not in maker.text)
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
