"""What to ask: a card, or the answer that a card's effect calls for."""

from typing import NamedTuple

from spytui.games.infiltration.wording.labels import called, hand_of, paired, titled
from spytui.games.infiltration.wording.rooms import contents, functions
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.card_texts import FATES, card_text, npc_text, phrase
from spytui.rules.infiltration.cards import Fate, actions
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.odds import chance_to_last, percent, rounds_to_exit
from spytui.rules.infiltration.pieces import OUTSIDE, Guard, Npc, Thief
from spytui.rules.infiltration.preview import CardPreview, known_room
from spytui.rules.infiltration.refusals import refusal
from spytui.rules.infiltration.view import Position, Room
from spytui.rules.names import Names
from spytui.rules.text import as_sentence, counted
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused


class Offer(NamedTuple):
    choice: Choice
    gist: str = ""
    """What it would do now, in a few words beside its name."""
    room: int | None = None
    """For the map to point out."""
    idle: bool = False
    """It is legal, but would do nothing as things stand."""


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    choices = [offer.choice for offer in offers(view, names)]
    # A room's key is its own number, so that 2 never means room 3.
    rooms = any(move.split()[-1].isdigit() for move in view.moves)
    forced = " There is only one choice." if len(view.moves) == 1 else ""
    return Prompt(question(view.position) + forced, choices if rooms else numbered(choices))


def offers(view: View[Position], names: Names) -> list[Offer]:
    position = view.position
    if thief := position.selecting():
        return _hand(view, thief, f"select {thief}")
    task = position.agenda[-1]
    if task.thief and isinstance(task.effect, do.PlayAnother):
        stop = Choice("stop", "Stop", "stop", detail="Play no further card.", button=True)
        hand = _hand(view, task.thief, "play", task.effect.actions_only)
        return [*hand, Offer(stop)]
    return [_answer(position, names, move) for move in view.moves]


def question(position: Position) -> str:
    if thief := position.selecting():
        whose = f"{thief.label}'s" if paired(position) else "your"
        if paired(position) and position.round == 1:
            return f"Choose {whose} card. You run two thieves: the better one to escape counts."
        return f"Choose {whose} card. Everyone chooses in secret, then they resolve in turn."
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
            if each.source == task.source and each.effect in CARDS[task.source].effects
        )
    return f"{whose}{name_of(task.source)}: {phrase(effects, position.extract)}."


def _hand(view: View[Position], thief: Thief, verb: str, actions_only: bool = False) -> list[Offer]:
    position, operative = view.position, view.position.operatives[thief]
    held = list(actions(position.extract))
    if not actions_only:
        held += hand_of(position, thief)
    hand = []
    for card in (CARDS[each] for each in held):
        move, target = f"{verb} {card.id}", ("card", card.id)
        if move not in view.moves:
            barred = refused(target, titled(card), refusal(position, move), card.id)
            why = "already played" if card.id in operative.played else "barred: delayed"
            hand.append(Offer(barred, why))
            continue
        preview = CardPreview.of(position, thief, card)
        text = card_text(card, position.extract)
        if card.id not in actions(position.extract) and card.fate is not Fate.STAYS:
            text = f"{text.removesuffix('.')} ({FATES[card.fate]})."
        gist = preview.gist
        now = gist if preview.deeds else f"nothing ({gist})"
        detail = f"{text} Now: {now}. {preview.risk_text}".strip()
        choice = Choice(target, titled(card), move, detail=detail, topic=card.id)
        aim = preview.room if preview.room != operative.room else None
        hand.append(Offer(choice, gist, aim, not preview.deeds))
    return hand


def _answer(position: Position, names: Names, move: Move) -> Offer:
    answer = move.split()[-1]
    if answer == "out":
        detail = "Leave with what you hold. Nobody comes back in."
        return Offer(
            Choice(move, "Outside", move, key="0", detail=detail, button=True), "ESCAPE", OUTSIDE
        )
    if answer.isdigit():
        return _room(position, move, int(answer))
    if answer in CARDS:
        text = card_text(CARDS[answer], position.extract)
        return Offer(
            Choice(move, titled(CARDS[answer]), move, detail=text, topic=answer, button=True), text
        )
    if answer in tuple(Thief):
        thief = Thief(answer)
        room = position.operatives[thief].room
        gist = f"in {place(room)} with {position.kits[thief].token_count} DF"
        choice = Choice(move, called(position, names, thief), move, detail=as_sentence(gist))
        return Offer(choice, gist, room)
    npc, patrol = Npc(answer), position.npcs[Npc(answer)]
    gist = f"in {place(patrol.room)}{'' if patrol.face_up else ', face down'}"
    return Offer(Choice(move, npc.label, move, detail=npc_text(npc), topic=npc), gist, patrol.room)


def _room(position: Position, move: Move, number: int) -> Offer:
    known, task = known_room(position, number), position.agenda[-1]
    gist, detail = name_of(known) if known else "unseen", "It is still face down."
    if room := position.rooms.get(number):
        gist = f"{gist}: {contents(room)}"
        detail = _there(room, task.effect, position.extract)
    if task.thief and isinstance(task.effect, do.Move):
        operative = position.operatives[task.thief]
        rounds, _ = rounds_to_exit(position, number, operative.wounded)
        chance = percent(chance_to_last(position.proximity, position.alarm, rounds))
        detail = f"{detail} Then {counted(rounds, 'round')} to get out: {chance} safe.".strip()
        gist = f"stay in the {gist}" if number == operative.room else gist
    label = place(number).capitalize()
    key = str(number) if number <= 9 else ""
    return Offer(
        Choice(
            move,
            label,
            move,
            key=key,
            detail=f"{as_sentence(gist)} {detail}".strip(),
            topic=known or "",
        ),
        gist,
        number,
    )


def _there(room: Room, effect: do.Effect, extract: bool) -> str:
    """What matters about a room to someone who picks it for this effect."""
    if isinstance(effect, do.Destroy):
        locked = room.card.tech_lock if room.guard is Guard.LOCK else ()
        also = f", and then: {phrase(locked, extract)}" * bool(locked)
        return f"Destroying its {room.guard} frees {room.card.secured} DF{also}."
    return functions(room, extract) if isinstance(effect, do.Move) else ""
