"""Any move in words: what it would do now, and how safe that leaves the way out."""

from spytui.bots.contract import Reason
from spytui.games.infiltration.bot.evaluation import deciding
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.card_texts import card_text, phrase
from spytui.rules.infiltration.cards import Card
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.odds import chance_to_last, percent, rounds_to_exit, way_out
from spytui.rules.infiltration.pieces import OUTSIDE, Npc, Thief
from spytui.rules.infiltration.preview import CardPreview, destination
from spytui.rules.infiltration.view import Position
from spytui.rules.text import as_sentence, counted

_LINE = 90
_LATER = "Best kept for later"
_SPELLED_OUT = {
    "heal": "heal, to walk without delays",
    "+1 action": "play 1 more action",
    "+2 actions": "play 2 more actions",
    "+1 card": "play 1 more card",
    "wounded": "be wounded",
    "delayed": "be delayed",
}
"""A preview's words are cut down to fit on a card."""


def explain(position: Position, move: Move) -> Reason:
    thief, answer = deciding(position), move.split()[-1]
    match move.split()[0]:
        case "select" | "play":
            whose = f" for {thief.label}" if len(position.own()) > 1 else ""
            return Reason(f"Play {name_of(answer)}{whose}", _card(position, thief, answer))
        case "stop":
            room = position.operatives[thief].room
            why = _fitted(f"Stay in {place(room)}", _way_out(position, thief, room))
            return Reason("Play no further card", why)
        case "go" if answer == "out":
            return Reason("Go outside", _escape(position, thief))
        case "go":
            return _going(position, thief, int(answer))
        case "salvage":
            why = _salvage(position, thief, answer)
            return Reason(f"Take {name_of(answer)} from the discards", why)
        case "activate":
            why = f"The other NPCs in {place(position.npcs[Npc(answer)].room)} then act later."
            return Reason(f"Let {name_of(answer)} act next", why)
    return _target(position, answer)


def _fitted(deeds: str, more: str = "") -> str:
    """As much as fits the line, dropping clauses from the end."""
    deeds = deeds.removesuffix(".")
    if more and len(both := as_sentence(f"{deeds}; {more}")) <= _LINE:
        return both
    while len(deeds) >= _LINE:
        deeds = deeds[: max(map(deeds.rfind, (", ", "; ", ". ")))]
    return as_sentence(deeds)


def _text(position: Position, card_id: str) -> str:
    return _fitted(card_text(position.edition.cards[card_id], position.extract))


def _way_out(position: Position, thief: Thief, room: int) -> str:
    rounds, _ = rounds_to_exit(position, room, position.operatives[thief].wounded)
    return _safety(rounds, chance_to_last(position.proximity, position.alarm, rounds))


def _safety(rounds: int, chance: float) -> str:
    risk = f", {percent(chance)} safe" if chance < 0.995 else ""
    return f"then {counted(rounds, 'round')} to get out{risk}"


def _escape(position: Position, thief: Thief) -> str:
    data = data_of(position.operatives[thief], position.kits[thief].tokens or ())
    return f"Escape with {data} data, safe from capture."


def _salvage(position: Position, thief: Thief, card_id: str) -> str:
    """What the item would do if it were played next, from where the thief stands."""
    card = position.edition.cards[card_id]
    preview = CardPreview.of(position, thief, card)
    if card.trigger:
        text = card_text(card, position.extract)
        return _fitted(f"To leave in a room that suits it: {text.partition('; ')[2] or text}")
    gains = "DF" in preview.gist or preview.room != position.operatives[thief].room
    if not gains and isinstance(roll := card.effects[0], do.Roll) and roll.then:
        return _fitted(f"{_LATER}: it may {phrase(roll.then, position.extract)}")
    if not preview.deeds or (preview.misses and not gains):
        return _fitted(f"{_LATER}: {phrase(card.effects, position.extract)}")
    return _fitted(f"Played next, from here: {', '.join(_deeds(position, thief, card, preview))}")


def _card(position: Position, thief: Thief, card_id: str) -> str:
    card = position.edition.cards[card_id]
    if card.trigger:
        return _text(position, card_id)
    preview = CardPreview.of(position, thief, card)
    if preview.gist == destination(position, OUTSIDE):
        return _escape(position, thief)
    safety = _safety(*preview.run) if preview.room != OUTSIDE else ""
    return _fitted(", ".join(_deeds(position, thief, card, preview)), safety)


def _deeds(position: Position, thief: Thief, card: Card, preview: CardPreview) -> list[str]:
    if preview.room == OUTSIDE:
        return [deed.replace("ESCAPE", "escape") for deed in preview.deeds]
    deeds = [_SPELLED_OUT.get(deed, deed) for deed in preview.deeds]
    if not deeds:
        deeds = [f"nothing happens ({preview.gist})"]
    elif isinstance(ambush := card.effects[0], do.Ambush):
        bet, most = name_of(ambush.card(position.extract)), ambush.steals + ambush.copies
        deeds = [f"up to {most} DF per {bet} by the {deeds[0]}"]
    elif deeds[0] == destination(position, preview.room):
        deeds[0] = _purpose(position, thief, preview.room)
    elif deeds[0].startswith(("to ", "as far")):
        deeds[0] = f"go {deeds[0]}"
    return deeds


def _purpose(position: Position, thief: Thief, room: int) -> str:
    """What there is to be had by going there."""
    start, known = position.operatives[thief].room, position.rooms.get(room)
    if not known:
        return f"open {place(room)} in search of DF"
    if room == start:
        return f"stay by the {known.data} DF here" if known.data else "go no further"
    if rounds_to_exit(position, room)[0] < rounds_to_exit(position, start)[0]:
        return f"head out by {place(room)}" + f" and its {known.data} DF" * bool(known.data)
    if known.data:
        return f"reach the {known.data} DF in {place(room)}"
    return f"press on through {place(room)}, which has no DF free"


def _going(position: Position, thief: Thief, room: int) -> Reason:
    stays = room == position.operatives[thief].room
    what = f"Stay in {place(room)}" if stays else f"Go {destination(position, room)}"
    return Reason(what, _fitted(_purpose(position, thief, room), _way_out(position, thief, room)))


def _target(position: Position, answer: str) -> Reason:
    effect = position.agenda[-1].effect
    match effect:
        case do.Afflict(mishap, _, times):
            rival = Thief(answer)
            harm = f"loses up to {times} DF" if mishap is do.Mishap.WIPE else "is delayed"
            held = position.kits[rival].token_count
            away = counted(way_out(position, rival)[0], "round")
            why = f"{rival.label}, who holds {held} DF and needs {away} to get out, {harm}."
            return Reason(f"Target {rival.label}", why)
        case do.Fight(_, stun):
            fate = "is turned face down" if stun else "leaves the game"
            where = place(position.npcs[Npc(answer)].room)
            return Reason(f"Target {name_of(answer)}", f"{name_of(answer)}, in {where}, {fate}.")
    room = position.rooms[int(answer)]
    if isinstance(effect, do.Take | do.Drag):
        verb = "Take" if isinstance(effect, do.Take) else "Drag in"
        why = f"{verb} {min(effect.tokens, room.data)} of the {room.data} DF there."
    else:
        why = f"Removing its {room.guard} frees {room.card.secured} DF."
    return Reason(f"Target {place(int(answer))}, {room.card.name}", why)
