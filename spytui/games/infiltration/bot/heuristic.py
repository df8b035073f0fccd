"""`normal`'s ratings, read from each card's effects, so that no card is known by name."""

from collections.abc import Sequence
from itertools import takewhile
from math import fsum
from typing import Any

from spytui.games.infiltration.bot.evaluation import (
    PROTOTYPE_TOKENS,
    USUAL_DATA,
    Evaluator,
    Situation,
)
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration import moving, pieces
from spytui.rules.infiltration.cards import NPCS, Fate, Trigger, actions
from spytui.rules.infiltration.effects import Effect, Effects, Mishap, Where, Who
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.pieces import OUTSIDE, SECRET, Guard, Npc, Special, Thief
from spytui.rules.infiltration.state import Milestone
from spytui.rules.infiltration.view import Phase

# Worth in DF tokens, with most of the game to go.
_ITEM, _PEEK, _BLACKMAIL_FILE, _TRAP = 1.3, 0.15, 2.0, 1.8
_HARM = {Mishap.WOUND: 1.0, Mishap.DELAY: 0.5, Mishap.PUSH_BACK: 0.5, Mishap.WIPE: 0.6}
_MOST_OF_THE_GAME = 10
_RIVAL_DOWNLOADS = 0.55
"""The chance that a rival who shares a stocked room downloads."""


def rate_moves(evaluator: Evaluator, moves: Sequence[Move]) -> dict[Move, float]:
    rater, position = CardRater(evaluator), evaluator.position
    answers = {move: move.rpartition(" ")[2] for move in moves}
    if position.phase is Phase.SELECTION:
        # A delay bars only this Selection.
        start = evaluator.now._replace(delayed=False)
        return {move: rater.play(start, card, ()) for move, card in answers.items()}
    task, *waiting = reversed(position.agenda)
    if task.thief is None:
        # An NPC that removes the others had best act first.
        return {move: float(do.Sweep() in NPCS[Npc(npc)].acts) for move, npc in answers.items()}
    own = takewhile(
        lambda t: t.thief == task.thief and not isinstance(t.effect, Milestone), waiting
    )
    rest = tuple(each.effect for each in own)
    return {m: rater.answer(evaluator.now, task.effect, a, rest) for m, a in answers.items()}


class CardRater:
    """Each method gives the chance of winning once `rest`, the effects still to come, is done."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._position = evaluator, evaluator.position
        self._time_left = min(1.0, evaluator.clock.safe / _MOST_OF_THE_GAME)

    def play(self, at: Situation, card_id: str, rest: Effects) -> float:
        card = CARDS[card_id]
        haul = at.haul - (card.fate is not Fate.RETURNS) * _ITEM * self._time_left
        effects = card.effects
        if card.trigger is Trigger.EACH_ROUND:
            effects *= max(1, round(self._data(at, at.room) * self._share(at.room) * 0.7))
        elif card.trigger:
            coming = any(0 < rival.room < at.room for rival in self._evaluator.rivals.values())
            haul, effects = haul + coming * _TRAP, ()
        return self._follow(at._replace(haul=haul, played=(*at.played, card_id)), effects + rest)

    def _follow(self, at: Situation, effects: Effects) -> float:
        if not effects or at.room == OUTSIDE:
            return self._settle(at)
        effect, rest = effects[0], effects[1:]
        answers = self._answers(at, effect)
        if not answers:
            return self._follow(at, rest)
        return max([self.answer(at, effect, answer, rest) for answer in answers])

    def _settle(self, at: Situation) -> float:
        for npc, patrol in at.npcs.items():
            if patrol.face_up and patrol.room == at.room and _wounds(npc):
                at = at._replace(wounded=True)
        return self._evaluator.evaluate(at)

    def _answers(self, at: Situation, effect: Effect) -> Sequence[str]:
        """The last words of the moves that it would offer; one blank if it asks nothing."""
        match effect:
            case do.Move(rooms, up_to=True):
                steps = range(min(rooms, 0), max(rooms, 0) + 1)
                return [str(moving.reach(at.room, step)) for step in steps if step]
            case do.Destroy(_, where):
                near = self._near(at, where)
                return [str(n) for n in near if n in at.rooms and effect.fits(at.rooms[n].guard)]
            case do.Take(_, Where.ADJACENT) | do.Drag():
                return [str(room) for room in self._near(at, Where.ADJACENT)]
            case do.Afflict(_, Who.ONE_NEAR):
                near = self._near(at, Where.NEAR)
                return [t for t, rival in self._evaluator.rivals.items() if rival.room in near][:1]
            case do.Fight(where):
                return [n for n, patrol in at.npcs.items() if patrol.room in self._near(at, where)]
            case do.Salvage():
                return self._position.discards[:1]
            case do.PlayAnother():
                cards = actions(self._position.extract)[2 if at.delayed else 0 :]
                return [card for card in cards if card not in at.played] or ["stop"]
        return ("",)

    def answer(self, at: Situation, effect: Effect, answer: str, rest: Effects) -> float:
        there = int(answer) if answer.isdigit() else at.room
        room = at.rooms.get(there)
        match effect:
            case do.Walk(way):
                own = (room.card.advance if way > 0 else room.card.retreat) if room else ()
                rest = (*own, moving.Stride(way), *rest)
            case moving.Stride(way):
                to = moving.stride_to(dict(at.rooms), at.room, way)
                return self._enter(at._replace(delayed=True) if at.wounded else at, to, rest)
            case do.Move(rooms, up_to):
                chosen = OUTSIDE if answer == "out" else there
                return self._enter(at, chosen if up_to else moving.reach(at.room, rooms), rest)
            case do.Escape():
                return self._enter(at, OUTSIDE, rest)
            case do.EnterSecretRoom():
                return self._enter(at, SECRET, rest)
            case do.Download():
                at = self._take(at, there, self._download(at, there))
                at = at._replace(downloaded=(*at.downloaded, there))
            case do.Interface() if room and room.interface:
                at = _refit(at, there, interface=not room.card.once)
                rest = room.card.interface + rest
            case do.Rearm() if room and room.card.interface:
                at = _refit(at, there, interface=True)
            case do.Destroy(_, _, then) if room:
                at = self._stock(_refit(at, there, guard=None), there, room.card.secured)
                rest = (room.card.tech_lock if room.guard is Guard.LOCK else ()) + rest
                if then:
                    return self.answer(at, then[0], str(there), then[1:] + rest)
            case do.PlayAnother() if answer != "stop":
                return self.play(at, answer, rest)
            case do.Roll(at_least, then, otherwise):
                chance = sum(face >= at_least for face in pieces.DIE) / len(pieces.DIE)
                passed, failed = self._follow(at, then + rest), self._follow(at, otherwise + rest)
                return chance * passed + (1 - chance) * failed
            case _:
                at = self._change(at, effect, answer, there)
        return self._follow(at, rest)

    def _change(self, at: Situation, effect: Effect, answer: str, there: int) -> Situation:
        """The effects that set off no others."""
        match effect:
            case do.Take(tokens, None):
                return _gain(at, min(tokens, self._position.pool))
            case do.Take(tokens):
                return self._take(at, there, tokens)
            case do.Drag(tokens):
                count = min(tokens, int(self._data(at, there)))
                return self._stock(self._stock(at, there, -count), at.room, count)
            case do.Stock(tokens):
                return self._stock(at, there, min(tokens, self._position.pool))
            case do.Alarm(by):
                return at._replace(alarm=pieces.alarm_after(at.alarm, by))
            case do.Proximity(by):
                return at._replace(proximity=pieces.proximity_after(at.proximity, by))
            case do.Afflict():
                return self._afflict(at, effect, answer)
            case do.DrawItems(count):
                return _gain(at, _ITEM * self._time_left * min(count, self._position.deck))
            case do.Salvage():
                return _gain(at, _ITEM * self._time_left * len(CARDS[answer].effects) / 2)
            case do.Scout(rooms):
                unseen = min(rooms, pieces.DEEPEST - self._position.revealed)
                return _gain(at, _PEEK * self._time_left * unseen)
            case do.Fight():
                return at._replace(npcs={n: p for n, p in at.npcs.items() if n != answer})
            case do.Wake(everywhere):
                woken = {
                    npc: patrol._replace(face_up=True)
                    for npc, patrol in at.npcs.items()
                    if everywhere or patrol.room == at.room
                }
                return at._replace(npcs={**at.npcs, **woken})
            case do.Gain(Special.PROTOTYPE):
                return _gain(at, PROTOTYPE_TOKENS)
            case do.Gain(Special.BLACKMAIL_FILE):
                return _gain(at, _BLACKMAIL_FILE)
        return at

    def _afflict(self, at: Situation, effect: do.Afflict, answer: str) -> Situation:
        if effect.who is not Who.YOU:
            rivals = self._evaluator.rivals
            struck = [Thief(answer)] if answer else [t for t in rivals if rivals[t].room == at.room]
            # Hindering a rival matters more the better they are doing.
            weight = fsum((self._evaluator.haul(thief) + 4) / (at.haul + 5) for thief in struck)
            return _gain(at, _HARM.get(effect.mishap, 0) * effect.times * min(weight, 2))
        if effect.mishap is Mishap.WIPE:
            return _gain(at, -min(effect.times, max(0, at.haul)))
        if effect.mishap is Mishap.DELAY:
            return at._replace(delayed=True)
        return at._replace(wounded=effect.mishap is Mishap.WOUND)

    def _enter(self, at: Situation, to: int, rest: Effects) -> float:
        if to != at.room and (room := at.rooms.get(to)):
            traps = [
                effect
                for card, owner in room.fixtures
                if CARDS[card].trigger is not Trigger.EACH_ROUND
                and (owner is None or owner in self._evaluator.rivals)
                for effect in CARDS[card].effects
            ]
            rest = (*room.card.enter, *traps, *rest)
        return self._follow(at._replace(room=to), rest)

    def _download(self, at: Situation, room: int) -> float:
        """What it should give, with those in the room who may get in first."""
        position, me = self._position, self._evaluator.thief
        order = pieces.turn_order(position.operatives, position.first)
        if position.extract:
            others = [thief for thief in order if thief != me]
            most, least = pieces.LONE_EXTRACT, pieces.SHARED_EXTRACT
        else:
            others = order[: order.index(me)] if position.phase is Phase.SELECTION else []
            most, least = pieces.FIRST_DOWNLOAD, pieces.LATER_DOWNLOAD
        if room in at.downloaded:
            return 0 if position.extract else least
        crowd = sum(position.operatives[thief].room == room for thief in others)
        alone, data = (1 - _RIVAL_DOWNLOADS) ** crowd, self._data(at, room)
        left = data - most - max(0, crowd * _RIVAL_DOWNLOADS - 1) * least
        return alone * min(most, data) + (1 - alone) * max(0, min(least, left))

    def _take(self, at: Situation, room: int, wanted: float) -> Situation:
        count = min(wanted, self._data(at, room))
        return _gain(self._stock(at, room, -count), count) if count > 0 else at

    def _stock(self, at: Situation, room: int, count: float) -> Situation:
        if room in at.rooms:
            at = _refit(at, room, data=at.rooms[room].data + round(count))
        return at._replace(loot=at.loot + count * self._share(room))

    def _data(self, at: Situation, room: int) -> float:
        return at.rooms[room].data if room in at.rooms else USUAL_DATA[room]

    def _share(self, room: int) -> float:
        return self._evaluator.route_map.share(room)

    def _near(self, at: Situation, where: Where) -> tuple[int, ...]:
        return where.rooms(at.room, self._position.revealed)


def _wounds(npc: Npc) -> bool:
    return do.Afflict(Mishap.WOUND, Who.ALL_HERE) in NPCS[npc].acts


def _gain(at: Situation, tokens: float) -> Situation:
    return at._replace(haul=at.haul + tokens)


def _refit(at: Situation, room: int, **fields: Any) -> Situation:
    return at._replace(rooms={**at.rooms, room: at.rooms[room]._replace(**fields)})
