"""What to ask: a card, or the answer that a card's effect calls for."""

from typing import NamedTuple

from spytui.games.infiltration.wording.explanations import whole_text
from spytui.games.infiltration.wording.labels import called, hand_of, paired
from spytui.games.infiltration.wording.rooms import contents, functions, will_wound
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.card_texts import npc_text, phrase
from spytui.rules.infiltration.cards import actions
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import OUTSIDE, Guard, Npc, Thief, turn_order
from spytui.rules.infiltration.preview import CardPreview, known_room
from spytui.rules.infiltration.refusals import refusal
from spytui.rules.infiltration.view import Position, Room
from spytui.rules.names import Names
from spytui.rules.text import as_sentence, counted
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Offer(NamedTuple):
    choice: Choice
    subject: str = ""
    """The id of the card, operative or NPC that it is. A room has none."""
    room: int | None = None
    """For the building to point out."""
    preview: CardPreview | None = None


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    choices = [offer.choice for offer in offers(view, names)]
    # A room's key is its own number, so that 2 never means room 3.
    rooms = any(move.split()[-1].isdigit() for move in view.moves)
    forced = f" It can only be {choices[0].label}." if len(choices) == 1 else ""
    return Prompt(question(view.position) + forced, choices if rooms else numbered(choices))


def offers(view: View[Position], names: Names) -> list[Offer]:
    position = view.position
    if thief := position.selecting():
        return _hand(view, thief, f"select {thief}")
    task = position.agenda[-1]
    if task.thief and isinstance(task.effect, do.PlayAnother):
        stop = Choice("stop", "Stop", "stop", detail="Play no further card.")
        hand = _hand(view, task.thief, "play", task.effect.actions_only)
        return [*hand, Offer(stop, "stop")]
    return [_answer(position, names, move) for move in view.moves]


def question(position: Position) -> str:
    if thief := position.selecting():
        whose = f"{thief.label}'s" if paired(position) else "your"
        if paired(position) and position.round == 1:
            return f"Choose {whose} card. You run two thieves: the better one to escape counts."
        order = turn_order(position.operatives, position.first)
        order = [each for each in order if not position.operatives[each].escaped]
        acts = f"{thief.label} acts" if paired(position) else "You act"
        turn = f" {acts} {_ORDINALS[order.index(thief)]} of {len(order)}." * (len(order) > 1)
        return f"Choose {whose} card, in secret.{turn}"
    task = position.agenda[-1]
    if not task.thief:
        return "You are the first player: which NPC acts next?"
    whose = f"{task.thief.label}'s " * paired(position)
    effects: do.Effects = (task.effect,)
    if isinstance(task.effect, do.PlayAnother):
        # The rest of the card tells a first extra action from a second, and what they will cost.
        effects = tuple(
            each.effect
            for each in reversed(position.agenda)
            if each.source == task.source
            and each.effect in position.edition.cards[task.source].effects
        )
    return f"{whose}{name_of(task.source)}: {phrase(effects, position.extract)}."


def _hand(view: View[Position], thief: Thief, verb: str, actions_only: bool = False) -> list[Offer]:
    position, operative = view.position, view.position.operatives[thief]
    held = list(actions(position.extract))
    if not actions_only:
        held += hand_of(position, thief)
    hand = []
    for card in (position.edition.cards[each] for each in held):
        move, target = f"{verb} {card.id}", ("card", card.id)
        if move not in view.moves:
            barred = refused(target, card.name, refusal(position, move), card.id)
            hand.append(Offer(barred, card.id))
            continue
        preview = CardPreview.of(position, thief, card)
        now = preview.gist if preview.deeds else f"nothing ({preview.gist})"
        said = f"{whole_text(card, position.extract)} Now: {now}."
        if isinstance(card.effects[0], do.Walk) and now.startswith("to "):
            said = f"Go {now}."  # the card's own text would only say it again
        detail = f"{said} {_afterwards(preview)}".strip()
        choice = Choice(target, card.name, move, detail=detail, topic=card.id)
        aim = preview.room if preview.room != operative.room else None
        hand.append(Offer(choice, card.id, aim, preview))
    return hand


def _afterwards(preview: CardPreview) -> str:
    """The odds of getting out are left to a hint."""
    if preview.room == OUTSIDE:
        return "Nobody comes back in."
    for npc, patrol in preview.position.npcs.items():
        if patrol.room == preview.room and will_wound(npc, patrol) and not preview.wounded:
            return f"{npc.label} wounds all who stay there."
    return ""


def _answer(position: Position, names: Names, move: Move) -> Offer:
    answer = move.split()[-1]
    if answer == "out":
        detail = "Leave with what you hold. Nobody comes back in."
        return Offer(
            Choice(move, "Outside", move, key="0", detail=detail, button=True), "", OUTSIDE
        )
    if answer.isdigit():
        return _room(position, move, int(answer))
    if answer in position.edition.cards:
        text = whole_text(position.edition.cards[answer], position.extract)
        return Offer(Choice(move, name_of(answer), move, detail=text, topic=answer), answer)
    if answer in tuple(Thief):
        thief = Thief(answer)
        room = position.operatives[thief].room
        detail = f"In {place(room)} with {position.kits[thief].token_count} DF."
        return Offer(Choice(move, called(position, names, thief), move, detail=detail), thief, room)
    npc = Npc(answer)
    choice = Choice(move, npc.label, move, detail=npc_text(npc), topic=npc)
    return Offer(choice, npc, position.npcs[npc].room)


def _room(position: Position, move: Move, number: int) -> Offer:
    known, task = known_room(position, number), position.agenda[-1]
    name, preview = name_of(known) if known else "unseen", None
    parts = [as_sentence(f"{name}, still face down")]
    if room := position.rooms.get(number):
        parts = [f"{name}: {contents(room)}.", _there(room, task.effect, position.extract)]
    if task.thief and isinstance(task.effect, do.Move):
        preview = CardPreview.going(position, task.thief, number)
        stays = number == position.operatives[task.thief].room
        if costs := ", ".join(preview.deeds[not stays :]):
            parts.append(f"Now: {costs}.")
        parts.insert(0, "Stay here." * stays)
        parts.append(_afterwards(preview) or f"Then {counted(preview.run[0], 'round')} to get out.")
    key, detail = str(number) if number <= 9 else "", " ".join(filter(None, parts))
    choice = Choice(move, place(number).capitalize(), move, key=key, detail=detail)
    return Offer(choice._replace(topic=known or ""), "", number, preview)


def _there(room: Room, effect: do.Effect, extract: bool) -> str:
    """What matters about a room to someone who picks it for this effect."""
    if isinstance(effect, do.Destroy):
        locked = room.card.tech_lock if room.guard is Guard.LOCK else ()
        also = f", and then: {phrase(locked, extract)}" * bool(locked)
        return f"Destroying its {room.guard} frees {room.card.secured} DF{also}."
    return functions(room, extract) if isinstance(effect, do.Move) else ""
