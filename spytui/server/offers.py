"""Challenges and rematches: tables with a seat kept for someone, who is told wherever they are."""

from collections.abc import Container, Sequence

from spytui.rules.errors import BadInput
from spytui.server.lobby import Lobby
from spytui.server.notices import plain_name
from spytui.server.online_table import OnlineTable, SeatHolder, Stage, TableConfig
from spytui.server.users import User


async def make_table(
    lobby: Lobby,
    maker: User,
    game_id: str,
    config: TableConfig,
    holders: Sequence[SeatHolder],
    seed: int | None = None,
    aware: Container[User] = (),
) -> OnlineTable:
    """Those who are `aware` of it already are not told."""
    if invited := [holder.invited for holder in holders if holder.invited]:
        _check_may_invite(lobby, maker, invited, config)
    table = await lobby.make(maker, game_id, config, holders, seed)
    _send_offers(lobby, table, aware)
    return table


async def rematch(lobby: Lobby, table: OnlineTable, user: User) -> OnlineTable:
    """The first to ask makes the new table; the others are told, and take their seats."""
    await lobby.database.unlocked()
    known = lobby.find(table.rematch) if table.rematch else None
    if known and known.stage is not Stage.CLOSED:
        return known
    before = [table.holders[seat - 1] for seat in table.rematch_order()]
    holders = [p if p.user is user else SeatHolder(None, p.bot, p.user) for p in before]
    new = await make_table(
        lobby, user, table.spec.id, table.rematch_config(), holders, None, table.present
    )
    table.rematch = new.code
    lobby.save_soon(table)
    lobby.announce(table, f"{user.name} wants a rematch: choose Rematch to join.")
    return new


async def decline(lobby: Lobby, table: OnlineTable, user: User) -> None:
    """The table goes, unless there are others for its maker to play."""
    await lobby.database.unlocked()
    if table.is_over or not (seat := table.seat_kept_for(user)):
        raise BadInput("that table has no seat kept for you")
    news = f"{user.name} declined the {table.offer}"
    if table.maker not in table.present:
        lobby.presence.tell(table.maker, f"{news}.")
    if len(table.people) + len(table.invited) == 2:
        lobby.discard(table, f"the {table.offer} was declined by {user.name}")
        return
    table.holders[seat - 1] = SeatHolder()
    table.forget_score()
    lobby.store.save(table)
    lobby.announce(table, f"{news}.")
    lobby.changed(table, listed=True)


def _check_may_invite(
    lobby: Lobby, maker: User, invited: Sequence[User], config: TableConfig
) -> None:
    if maker in invited:
        raise BadInput("you cannot challenge yourself")
    kept = (each for table in lobby.tables_of(maker) for each in table.invited)
    if not config.is_rematch and (rival := next((e for e in kept if e in invited), None)):
        raise BadInput(f"your last offer to {rival.name} is still waiting, in the lobby")
    maker.challenges.spend("you have sent too many challenges; wait a few minutes")


def _send_offers(lobby: Lobby, table: OnlineTable, aware: Container[User]) -> None:
    offer = "offers you a rematch of" if table.config.is_rematch else "challenges you to"
    news, maker = f"{offer} {table.spec.title}.", table.maker
    for user in table.invited:
        if maker.id not in user.muted and user not in aware:
            way = f"Accept from the lobby, or with the code {table.code}."
            lobby.presence.tell(user, f"{maker.name} {news} {way}")
            if not (table.config.is_rematch and user in lobby.presence.online):
                lobby.channel.notify(user, f"{plain_name(maker)} {news}")
