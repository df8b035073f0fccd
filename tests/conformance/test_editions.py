"""A game keeps the edition that it was dealt under. The toy has two: four rounds, then three."""

from contextlib import closing
from dataclasses import replace

import pytest

from spytui.match.errors import BadRecord, IllegalStep
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.plain.rulebook import look_up
from spytui.rules.chance import Rng
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves
from spytui.table.debrief import Debrief
from spytui.table.playing_on import played_on
from spytui.table.replay import replay_views
from spytui.table.seating import rematch_of
from spytui.table.thinking import Thinker
from tests.conformance.toy import TOY
from tests.conformance.toy.rules.sealed_bids import EDITIONS
from tests.server import tables
from tests.server.clients import play
from tests.server.conftest import host, serve
from tests.table.helpers import deal, move, sit, until
from tests.ui.driving import running
from tests.variants import SPECS, earlier_editions_of

__all__ = ["host", "serve"]

OLD = EDITIONS[1]


def old_game(seats="Ada,normal", rounds=0):
    game = Referee(replace(deal(seats, TOY.id), rules=1))
    return tables.played_until(game, lambda game: len(game.state.rounds) == rounds)


def is_old_and_over(record):
    game = Referee.replay(record)
    return record.rules == 1 and game.outcome and len(game.state.rounds) == OLD.rounds


@pytest.mark.parametrize(
    "old", [earlier_editions_of(each) for each in SPECS if each.rules().version > 1]
)
def test_a_position_tells_its_edition_or_sampling_could_not(old):
    for variant in old:
        latest = variant._replace(edition=None)
        assert Referee(variant.record(1)).view(None) != Referee(latest.record(1)).view(None)


def test_new_games_and_rematches_get_the_latest():
    assert deal("Ada,Bo", TOY.id).rules == rematch_of(old_game()).rules == 2


def test_old_steps_replay_under_their_own_edition_only():
    record = old_game(rounds=OLD.rounds).record()
    assert is_old_and_over(Record.from_dict(record.to_dict(), SPECS.by_id))
    assert {view.position.edition for view in replay_views(record, 1)} == {OLD}
    with pytest.raises(IllegalStep):
        Referee.replay(replace(record, rules=2))
    with pytest.raises(BadRecord, match="upgrade"):
        Record.from_dict(record.to_dict() | {"rules": 3}, SPECS.by_id)


def test_a_bot_searches_worlds_of_that_edition():
    search = TOY.bot().search_model(old_game(rounds=1).view(1))
    worlds = [search.sample_world(Rng(seed)) for seed in range(20)]
    assert {world.edition for world in worlds} == {OLD}
    assert max(card for world in worlds for card in world.hands[2]) > EDITIONS[2].cards[-1]


async def test_workers_judge_its_last_choice_which_the_latest_edition_would_not_have():
    debrief = Debrief(TOY, old_game(rounds=OLD.rounds).record(), 1)
    with closing(Thinker(SPECS)) as thinker:
        async for _ in debrief.analyse(thinker):
            pass
    assert len(debrief.reviews) == OLD.rounds - 1


@pytest.mark.parametrize("seats", ["Ada,normal", "Ada,Bo"])
async def test_taking_a_move_back_keeps_it(seats):
    saved = []
    _, ada, _ = await sit(old_game(seats, rounds=1).record(), saved.append)
    await ada.play(move(ada))
    await ada.take_back()
    assert {record.rules for record in saved} == {1}
    assert ada.view().position.edition == OLD


async def test_playing_on_from_a_finished_game_keeps_it():
    finished = old_game(rounds=OLD.rounds)
    _, ada, _ = await sit(played_on(finished.record(), finished.decisions[2].step, 1, alone=True))
    while not ada.finished_record():
        await ada.play(move(ada))
        await until(lambda: ada.is_wanted or ada.finished_record())
    assert is_old_and_over(ada.finished_record())


def test_each_edition_has_its_own_numbers_in_the_rulebook():
    def said(edition):
        return " ".join(look_up(TOY, "dealing", edition))

    assert "edition 1: Dealing. Deal everyone 4 cards" in said(1)
    assert "Sealed Bids: Dealing. Deal everyone 3 cards" in said(2) == said(None)


async def test_the_app_resumes_it(tmp_path):
    saves = Saves(SPECS, Folders.under(tmp_path))
    with closing(saves.create(TOY.id)) as slot:
        slot.write(old_game(rounds=1).record())
    async with running(tmp_path, catalog=SPECS) as driver:
        await driver.until_shown("Continue")
        await driver.press("c")
        await driver.until_shown("round 2 of 4")
        await driver.press("r")
        await driver.until_shown("Sealed Bids, edition 1")
        await driver.press(*"dealing")
        await driver.until_shown("Deal everyone 4 cards")
        await driver.press("escape")
        await driver.play_to_the_end()
    (save,) = saves.list()
    assert is_old_and_over(read_record(SPECS, save.path))


async def test_a_server_takes_it_up_and_plays_it_out(host):
    everyone = tables.people(host)
    table = await tables.restore_table(everyone, old_game("Ada,Bo", rounds=1))
    await play(*[await each.join(table) for each in everyone])
    assert is_old_and_over(tables.saved(host, table))
