"""Makes a release's server folder. Private keys are dropped, and no host key is made."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.server import bans, offers
from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.state import ServerState
from tests.compatibility.describing import describe_state, describe_table, describe_user
from tests.compatibility.playing import play_on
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
    config = TableConfig({"mole": True, "walrus": False}, public=True, slow=True)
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

    tables = await finished_tables(state, ada, bo, guest, day)
    tables.append(await offers.rematch(state.lobby, tables[0], bo))
    tables.append(await playing_table(state, ada, guest))
    tables.append(await waiting_table(state, ada, bo, mallory))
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
