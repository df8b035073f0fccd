"""Makes a release's server folder. Private keys are dropped, and no host key is made."""

from dataclasses import replace

from spytui.server import bans
from spytui.server.club import Club
from spytui.server.limits import Limits
from spytui.server.room import Place, Terms
from spytui.server.visit import Visit
from tests.compatibility.describing import describe_club, describe_member, describe_room
from tests.compatibility.playing import play_on
from tests.server.clients import new_key


async def started(club, game, terms, maker, *others):
    places = [Place(maker), *(Place(bot=o) if isinstance(o, str) else Place(o) for o in others)]
    return await club.lobby.make(maker, game, terms, places, None)


async def finished_rooms(club, ada, bo, guest, day):
    rooms = [
        await started(club, "agent-avenue", Terms({"mode": "simple"}), *pair)
        for pair in ((ada, bo), (guest, ada), (bo, guest))
    ]
    rooms.append(await started(club, "secret-of-the-woods", Terms({}), ada, guest, "easy"))
    rooms.append(await club.lobby.next_attempt(ada, day))
    for room in rooms:
        await play_on(room.table)
    return rooms


async def playing_room(club, ada, guest):
    """With talk, and a seat that a bot has stood in for and given back."""
    terms = Terms({"mole": True, "walrus": False}, public=True, slow=True)
    room = await started(club, "animals-in-espionage", terms, ada, guest)
    Visit(club.lobby, room, ada).say("Good luck, Zoë!")
    await room.table.stand_in(2)
    await play_on(room.table, 20)
    visit = Visit(club.lobby, room, guest)
    await visit.show_presence()
    visit.say("Merci, à toi [aussi]")
    await play_on(room.table, 30)
    return room


async def gathering_room(club, ada, bo, nuisance):
    places = [Place(ada), Place(), Place(), Place(bot="hard")]
    terms = Terms({"extract": True}, public=True)
    room = await club.lobby.make(ada, "infiltration", terms, places, None)
    await Visit(club.lobby, room, bo).sit(2)
    Visit(club.lobby, room, nuisance).say("Hurry up")
    maker = Visit(club.lobby, room, ada)
    maker.toggle_mute(nuisance)
    maker.remove(nuisance)
    bans.set_banned(club.database, nuisance.keys, ban=True)
    return room


async def make_server(folder, day):
    club = Club(folder, Limits())
    keys = {name: new_key() for name in ("Ada", "Bo", "Mallory")}
    ada, bo, mallory = (club.members.with_key(k.get_fingerprint(), n) for n, k in keys.items())
    guest = club.members.new_guest("Zoë")
    for member in (bo, mallory, guest):
        club.members.keep(member)
    last = {"seats": ["you", "open"], "options": {"mode": "simple"}, "public": True, "slow": True}
    ada.setups["agent-avenue"] = last
    own = replace(ada.settings, theme="light", pace="slow", motion="reduced", drawing="unicode")
    club.members.change_settings(ada, own)

    rooms = await finished_rooms(club, ada, bo, guest, day)
    rooms.append(await club.lobby.rematch(rooms[0], bo))
    rooms.append(await playing_room(club, ada, guest))
    rooms.append(await gathering_room(club, ada, bo, mallory))
    expected = {
        "public_keys": {n: key.export_public_key().decode().strip() for n, key in keys.items()},
        "guest_codes": {guest.name: guest.guest_code},
        "members": {m.name: describe_member(club, m) for m in (ada, bo, mallory, guest)},
        "rooms": {room.code: describe_room(club, room) for room in rooms},
        "club": describe_club(club),
    }
    await club.lobby.close()
    club.database.execute("VACUUM")
    club.database.close()  # which also folds the write-ahead log in
    return expected
