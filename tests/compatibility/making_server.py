"""Makes a release's server folder. Private keys are dropped, and no host key is made."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.server import bans, offers
from spytui.server.chat import ChatMessage
from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.state import ServerState
from spytui.table.online_setup import DAY
from tests.compatibility.describing import describe_state, describe_table, describe_user
from tests.compatibility.playing import play_on, solve_puzzles
from tests.server.clients import new_key


async def started(state, game, config, maker, *others):
    holders = [
        SeatHolder(maker),
        *(SeatHolder(bot=o) if isinstance(o, str) else SeatHolder(o) for o in others),
    ]
    return await state.lobby.make(maker, game, config, holders, None)


async def finished_tables(state, ada, bo, guest, day):
    tables = [
        await started(state, "agent-avenue", TableConfig({"mode": "simple"}), *pair)
        for pair in ((ada, bo), (guest, ada), (bo, guest))
    ]
    tables.append(await started(state, "secret-of-the-woods", TableConfig({}), ada, guest, "easy"))
    tables.append(await state.lobby.next_attempt(ada, day))
    for table in tables:
        await play_on(table.game)
    return tables


async def playing_table(state, ada, guest):
    """With talk, and a seat that a bot has stood in for and given back."""
    config = TableConfig({"mole": True, "walrus": False}, public=True, slow=True, clock=DAY)
    table = await started(state, "animals-in-espionage", config, ada, guest)
    await Participant(state.lobby, table, ada).say("Good luck, Zoë!")
    await table.game.stand_in(2)
    await play_on(table.game, 20)
    participant = Participant(state.lobby, table, guest)
    await participant.show_presence()
    await participant.say("Merci, à toi [aussi]")
    await play_on(table.game, 30)
    return table


async def waiting_table(state, ada, bo, nuisance):
    holders = [SeatHolder(ada), SeatHolder(), SeatHolder(), SeatHolder(bot="hard")]
    config = TableConfig({"extract": True}, public=True)
    table = await state.lobby.make(ada, "infiltration", config, holders, None)
    await Participant(state.lobby, table, bo).sit(2)
    await Participant(state.lobby, table, nuisance).say("Hurry up")
    maker = Participant(state.lobby, table, ada)
    await maker.toggle_mute(nuisance)
    await maker.remove(nuisance)
    bans.set_banned(state.database, nuisance.keys, ban=True)
    return table


async def tournament_tables(state, maker, *others):
    """One round is over. It has no clock, which would run out while the files are kept."""
    tournaments = state.tournaments
    number = await tournaments.open(maker, CATALOG.find("avenue"), {"mode": "simple"}, 0)
    for user in others:
        await tournaments.enter_or_leave(number, user)
    await tournaments.start(number, maker)
    await play_on(state.lobby.find(tournaments.get(number).fixtures[0].code).game)
    await tournaments.go_on()
    return [state.lobby.find(each.code) for each in tournaments.get(number).fixtures]


async def challenge(state, maker, rival):
    config = TableConfig({}, starts_when_full=True, clock=600)
    holders = [SeatHolder(maker), SeatHolder(invited=rival)]
    return await offers.make_table(state.lobby, maker, "zoologistics", config, holders)


async def make_server(folder, day):
    state = ServerState(CATALOG, folder, Limits())
    keys = {name: new_key() for name in ("Ada", "Bo", "Mallory")}
    ada, bo, mallory = (state.users.with_key(k.get_fingerprint(), n) for n, k in keys.items())
    guest = state.users.new_guest("Zoë")
    for user in (bo, mallory, guest):
        state.users.save(user)
    last = {"seats": ["you", "open"], "options": {"mode": "simple"}, "public": True, "slow": True}
    ada.setups["agent-avenue"] = last
    own = replace(ada.settings, theme="light", pace="slow", motion="reduced", drawing="unicode")
    state.users.change_settings(ada, own)
    state.users.set_handle(ada, "ada")
    state.users.change_puzzle_log(ada, lambda log: solve_puzzles(log, day))
    state.club.set_motd("Games on Fridays")
    state.club.post(ChatMessage(bo.id, bo.name, "Who is in?"))

    tables = await finished_tables(state, ada, bo, guest, day)
    tables.append(await offers.rematch(state.lobby, tables[0], bo))
    tables.append(await playing_table(state, ada, guest))
    tables.append(await waiting_table(state, ada, bo, mallory))
    tables.append(await challenge(state, ada, guest))
    tables += await tournament_tables(state, bo, ada, guest)
    expected = {
        "public_keys": {n: key.export_public_key().decode().strip() for n, key in keys.items()},
        "guest_codes": {guest.name: guest.guest_code},
        "members": {m.name: describe_user(state, m) for m in (ada, bo, mallory, guest)},
        "rooms": {table.code: describe_table(state, table) for table in tables},
        "club": describe_state(state),
    }
    await state.lobby.close()
    state.database.execute("VACUUM")
    state.database.close()  # which also folds the write-ahead log in
    return expected
