"""A round of Infiltration: Selection, Resolution, NPCs, Security."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spytui.rules.chance import Chance
from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Log
from spytui.rules.infiltration import ambushes, choices, moving, pieces, resolving
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import NPCS, Fate, Trigger
from spytui.rules.infiltration.ending import judge
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import ENTRY, Npc, Thief
from spytui.rules.infiltration.view import Phase, Task
from spytui.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Milestone(do.Effect):
    """A point in the round, waiting on the agenda behind the cards' effects."""


@dataclass(frozen=True, slots=True)
class BeginRound(Milestone):
    pass


@dataclass(frozen=True, slots=True)
class TurnUp(Milestone):
    """An operative reveals the card that they chose."""


@dataclass(frozen=True, slots=True)
class EndResolution(Milestone):
    pass


@dataclass(frozen=True, slots=True)
class NextNpc(Milestone):
    acted: tuple[Npc, ...] = ()


class Heist(Facility):
    __slots__ = ()

    def set_up(self, chance: Chance, log: Log) -> None:
        """The entry room's Enter function does not act on those who start there (H)."""
        for thief in self.operatives:
            self.draw_items(thief, pieces.STARTING_ITEMS, chance, log)
        self.do_next([Task(BeginRound())])
        moving.reveal(self, ENTRY, None, chance, log)
        self._work(chance, log)

    def to_act(self) -> tuple[Seat, ...]:
        return self.deciders

    def outcome(self) -> Outcome | None:
        return self.result

    def moves(self, seat: Seat) -> Sequence[Move]:
        if seat not in self.deciders:
            return ()
        if self.phase is not Phase.SELECTION:
            return self._options(self.agenda[-1]) or ()
        thief = next(t for t in self._yet_to_choose() if self.operatives[t].seat == seat)
        cards = choices.playable(self, self.operatives[thief], self.items[thief])
        return [f"select {thief} {card}" for card in cards]

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        match move.split():
            case ["select", thief, card]:
                self._select(Thief(thief), card, log)
            case [*_, answer]:
                self.deciders = ()
                self._do(self.agenda.pop(), answer, chance, log)
        if not self.deciders:
            self._work(chance, log)

    def _work(self, chance: Chance, log: Log) -> None:
        """Go down the agenda until someone must decide, or the game ends."""
        while not self.deciders:
            anyone_inside = any(each.room for each in self.operatives.values())
            if self.proximity >= pieces.CAPTURE or not anyone_inside:
                self._end(log)
                return
            task = self.agenda[-1]
            if task.thief and self.operatives[task.thief].escaped:
                self.agenda.pop()
            elif (options := self._options(task)) is None:
                self._do(self.agenda.pop(), "", chance, log)
            elif options:
                self.deciders = (self.operatives[task.thief or self.first].seat,)
            else:
                resolving.fizzle(self, self.agenda.pop(), log)

    def _options(self, task: Task) -> list[Move] | None:
        if isinstance(task.effect, NextNpc):
            due = self._npcs_due(task.effect.acted)
            return [f"activate {npc}" for npc in due] if len(due) > 1 else None
        return choices.options(self, task)

    def _do(self, task: Task, answer: str, chance: Chance, log: Log) -> None:
        match task.effect:
            case effect if not isinstance(effect, Milestone):
                resolving.resolve(self, task, answer, chance, log)
            case BeginRound():
                self.phase = Phase.SELECTION
                self.ask_for_cards()
                self.tell(log, "round", self.first, round=self.round)
            case TurnUp() if task.thief:
                resolving.play_card(self, task.thief, self.chosen.pop(task.thief), log)
            case EndResolution():
                self._end_resolution()
            case NextNpc(acted):
                self.phase = Phase.NPCS
                if due := self._npcs_due(acted):
                    self._activate(Npc(answer) if answer else due[0], acted, log)
                else:
                    self._security(chance, log)

    # 1. Selection

    def _yet_to_choose(self) -> list[Thief]:
        return [t for t, each in self.operatives.items() if each.room and t not in self.chosen]

    def ask_for_cards(self) -> None:
        self.deciders = tuple(sorted({self.operatives[t].seat for t in self._yet_to_choose()}))

    def _select(self, thief: Thief, card: str, log: Log) -> None:
        self.chosen[thief] = card
        self.ask_for_cards()
        self.tell_secret(log, "selected", thief, card)
        if not self.deciders:
            self.phase = Phase.RESOLUTION
            order = self.inside()
            for each in order:
                if self.operatives[each].delayed:
                    self.change(each, delayed=False, chose_delayed=True)
            turns = (Task(TurnUp(), each) for each in order)
            self.do_next([*turns, Task(EndResolution()), Task(NextNpc())])

    # 2. Resolution

    def _end_resolution(self) -> None:
        """Extractors take their DF, the cards that lie in rooms act, and ambushes spring (H)."""
        extractors = [(t, room) for t, room in self.extractors if self.operatives[t].room]
        crowds = Counter(room for _, room in extractors)
        cards, tasks = self.edition.cards, []
        for thief, room in extractors:
            share = pieces.LONE_EXTRACT if crowds[room] == 1 else pieces.SHARED_EXTRACT
            tasks.append(Task(do.Take(share), thief, room, None, "extract"))
        for number, place in self.rooms.items():
            for card, owner in place.fixtures:
                if cards[card].trigger is Trigger.EACH_ROUND and place.data:
                    tasks += [Task(each, owner, number, None, card) for each in cards[card].effects]
        self.extractors = ()
        self.do_next(tasks + ambushes.waiting(self))

    # 3. NPCs

    def _npcs_due(self, acted: tuple[Npc, ...]) -> list[Npc]:
        """Of those yet to act, the ones nearest the entry. The first player orders several."""
        waiting = {n: at.room for n, at in self.npcs.items() if at.face_up and n not in acted}
        nearest = min(waiting.values(), default=0)
        return sorted(npc for npc, room in waiting.items() if room == nearest)

    def _activate(self, npc: Npc, acted: tuple[Npc, ...], log: Log) -> None:
        card, here = NPCS[npc], self.npcs[npc].room
        self.do_next([Task(NextNpc((*acted, npc)))])
        at_exit = card.leaves_by_exits and self.rooms[here].card.is_exit
        if at_exit or (card.leaves_by_entry and here == ENTRY):
            del self.npcs[npc]
            self.set_off(card.on_leaving, npc, None, here)
            self.tell(log, "left", npc=npc, room=here)
        else:
            self.do_next(Task(effect, None, None, npc, npc) for effect in card.acts)

    # 4. Security

    def _security(self, chance: Chance, log: Log) -> None:
        self.phase = Phase.SECURITY
        face, was = chance.pick("die", pieces.DIE, bag="die"), self.proximity
        self.proximity = pieces.proximity_after(was, face + self.alarm)
        self.tell(log, "security", face=face, alarm=self.alarm, was=was, now=self.proximity)
        if self.proximity < pieces.CAPTURE:
            self._put_cards_away()
            order = self.inside()
            self.first = order[1 % len(order)] if order[0] is self.first else order[0]
            self.round += 1
            self.do_next([Task(BeginRound())])

    def _put_cards_away(self) -> None:
        self.downloaded = ()
        self.chosen.clear()
        items = self.edition.items
        for thief, operative in self.operatives.items():
            for card in (items[played] for played in operative.played if played in items):
                if card.fate is Fate.RETURNS:
                    self.show_into_hand(thief, card.id)
                elif card.fate is Fate.DISCARDED:
                    self.discards += (card.id,)
                elif card.fate is Fate.REMOVED:
                    self.removed += (card.id,)
            if operative.played or operative.chose_delayed:
                self.change(thief, played=(), chose_delayed=False)

    def _end(self, log: Log) -> None:
        self.phase, self.agenda = Phase.OVER, []
        self.result = judge(self.operatives, self.tokens)
        for thief in self.inside():
            self.tell(log, "captured", thief)
