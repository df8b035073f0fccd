"""What a card would do if nobody else got there first, read from its effects and never its name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Self

from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration import moving, pieces
from spytui.rules.infiltration.ambushes import rivals_near
from spytui.rules.infiltration.cards import MARKERS, SLUDGE, Trigger
from spytui.rules.infiltration.effects import Effect, Mishap, Where, Who
from spytui.rules.infiltration.pieces import OUTSIDE, SECRET, Guard, Special, Thief
from spytui.rules.infiltration.state import Milestone
from spytui.rules.infiltration.view import Position, Room

_UNSEEN_ROOM = Room("", data=pieces.LONE_EXTRACT)


def deciding(position: Position) -> Thief:
    """The operative for whom the viewer is to decide."""
    return position.selecting() or position.agenda[-1].thief or position.first


@dataclass(slots=True)
class Sketch:
    """It follows effects by the rules' outline. Where they offer a choice, it takes the most."""

    position: Position
    thief: Thief
    room: int
    wounded: bool
    delayed: bool = False
    taken: float = 0
    """DF."""
    freed: float = 0
    """DF put within anyone's reach."""
    prototypes: float = 0
    blackmail: bool = False
    alarm: int = 0
    proximity: int = 0
    items: int = 0
    plays: int = 0
    """Further cards."""
    peeks: int = 0
    hindered: int = 0
    """Rivals delayed or pushed, and traps laid for them."""
    wiped: int = 0
    fought: int = 0
    prey: int = 0
    """Rivals in reach of an ambush who could well walk into it."""
    wasted: int = 0
    """Effects that would do nothing."""
    _chance: float = 1
    _rooms: dict[int, Room] = field(default_factory=dict)
    _downloaded: tuple[int, ...] = ()

    @classmethod
    def after(cls, position: Position, thief: Thief, move: Move) -> Self:
        """With the rest of the card that a move is part of."""
        verb, answer = move.partition(" ")[0], move.rpartition(" ")[2]
        operative = position.operatives[thief]
        sketch = cls(position, thief, operative.room, operative.wounded)
        if verb == "select":
            sketch._play(answer)
        elif verb != "activate":
            own = takewhile(
                lambda task: task.thief == thief and not isinstance(task.effect, Milestone),
                reversed(position.agenda),
            )
            sketch._follow([task.effect for task in own], answer)
        return sketch

    def _play(self, card_id: str) -> None:
        card = self.position.edition.cards[card_id]
        if card.trigger is Trigger.EACH_ROUND:
            self.taken += self.at(self.room).data / 2
        elif card.trigger:
            self.hindered += 1
        else:
            self._follow(card.effects)

    def _follow(self, effects: Iterable[Effect], answer: str = "") -> None:
        """`answer` is the last word of the move that the first effect asks for."""
        for effect in effects:
            if self.room != OUTSIDE and not self._does(effect, answer):
                self.wasted += 1
            answer = ""

    def at(self, number: int) -> Room:
        return self._rooms.get(number) or self.position.rooms.get(number, _UNSEEN_ROOM)

    def _does(self, effect: Effect, answer: str) -> object:
        """True if it does anything."""
        room = self.at(self.room)
        match effect:
            case do.Download():
                return self._download(int(answer) if answer else self.room)
            case do.Walk(way):
                self._follow(room.card.advance if way > 0 else room.card.retreat)
                self.delayed |= self.wounded
                return self._go(moving.stride_to(dict(self.position.rooms), self.room, way))
            case do.Interface() if room.interface:
                self._refit(self.room, interface=not room.card.once)
                self._follow(room.card.interface)
            case do.Take(tokens, where):
                return self._take(where and self._richest(where, answer), tokens)
            case do.Move(rooms):
                chosen = int(answer) if answer.isdigit() else OUTSIDE
                return self._go(chosen if answer else moving.reach(self.room, rooms))
            case do.Destroy():
                return self._destroy(effect, answer)
            case do.Afflict():
                return self._afflict(effect, answer)
            case do.Ambush(action):
                self.prey += self._prey(action)
                return self.prey
            case do.Escape():
                return self._go(OUTSIDE)
            case do.EnterSecretRoom():
                return self._go(SECRET)
            case do.Alarm(by):
                self.alarm += by
            case do.Proximity(by):
                self.proximity += by
            case do.PlayAnother() if answer in self.position.edition.cards:
                self._play(answer)
            case do.PlayAnother() if not answer:
                self.plays += 1
            case do.DrawItems(count):
                self.items += count
            case do.Salvage() if self.position.discards:
                self.items += 1
            case do.Scout(rooms):
                self.peeks += min(rooms, pieces.DEEPEST - self.position.revealed)
            case do.Fight(where):
                near = self._near(where)
                self.fought += any(at.room in near for at in self.position.npcs.values())
                return self.fought
            case do.Rearm() if room.id and room.card.gets_token(self.room) and not room.interface:
                self._refit(self.room, interface=True)
            case do.Drag(tokens):
                return self._free(self.room, min(tokens, self._richest_data(answer)))
            case do.Stock(tokens):
                return self._free(self.room, tokens)
            case do.Gain(special):
                self.prototypes += self._chance * (special is Special.PROTOTYPE)
                self.blackmail |= special is Special.BLACKMAIL_FILE
            case do.Roll(at_least, then, _):
                self._chance = sum(face >= at_least for face in pieces.DIE) / len(pieces.DIE)
                self._follow(then)
                self._chance = 1
            case _:
                return False
        return True

    def _prey(self, action: str) -> int:
        near = rivals_near(self.position, self.thief, self.room)
        rivals = [self.position.operatives[rival] for rival in near]
        if action == "download":
            return sum(self.at(each.room).data > 0 for each in rivals)
        return sum(not each.delayed for each in rivals)

    def _near(self, where: Where) -> tuple[int, ...]:
        return where.rooms(self.room, self.position.revealed)

    def _richest(self, where: Where, answer: str) -> int:
        if answer:
            return int(answer)
        return max(self._near(where), key=lambda each: self.at(each).data, default=-1)

    def _richest_data(self, answer: str) -> int:
        number = self._richest(Where.ADJACENT, answer)
        return self.at(number).data if number > 0 else 0

    def _refit(self, number: int, **fields: Any) -> None:
        self._rooms[number] = self.at(number)._replace(**fields)

    def _free(self, number: int, tokens: int) -> int:
        self.freed += self._chance * tokens
        self._refit(number, data=self.at(number).data + tokens)
        return tokens

    def _take(self, number: int | None, tokens: int) -> int:
        """From the pool if there is no room, and from nowhere if it is -1."""
        if number:
            tokens = min(tokens, self.at(number).data) if number > 0 else 0
            self._refit(number, data=self.at(number).data - tokens)
        self.taken += self._chance * tokens
        return tokens

    def _download(self, number: int) -> int:
        again = number in self._downloaded or number in self.position.downloaded
        self._downloaded += (number,)
        if self.position.extract:
            return self._take(number, 0 if again else pieces.LONE_EXTRACT)
        return self._take(number, pieces.LATER_DOWNLOAD if again else pieces.FIRST_DOWNLOAD)

    def _go(self, to: int) -> bool:
        if to == self.room:
            return False
        self.room, room = to, self.position.rooms.get(to)
        if marker := self.position.markers.get(to):
            self._follow(MARKERS[marker])
        if room:
            self.delayed |= any(
                each.card == SLUDGE.id or self._is_rivals_trap(*each) for each in room.fixtures
            )
            for effect in room.card.enter:
                self._follow(effect.otherwise if isinstance(effect, do.Roll) else (effect,))
        return True

    def _is_rivals_trap(self, card: str, owner: Thief | None) -> bool:
        return (
            self.position.edition.cards[card].trigger is Trigger.NEXT_RIVAL
            and owner in self._rivals()
        )

    def _rivals(self) -> Mapping[Thief, int]:
        """With their rooms."""
        operatives = self.position.operatives
        seat = operatives[self.thief].seat
        return {thief: each.room for thief, each in operatives.items() if each.seat != seat}

    def _destroy(self, tool: do.Destroy, answer: str) -> bool:
        near = (int(answer),) if answer else self._near(tool.where)
        if not (guarded := [each for each in near if tool.fits(self.at(each).guard)]):
            return False
        number = max(guarded, key=lambda each: self.at(each).card.secured)
        room, here = self.at(number), self.room
        self._refit(number, guard=None)
        self._free(number, room.card.secured)
        self._follow(room.card.tech_lock if room.guard is Guard.LOCK else ())
        self.room = number
        self._follow(tool.then_there)
        self.room = here
        return True

    def _afflict(self, effect: do.Afflict, answer: str) -> object:
        if effect.who is not Who.YOU:
            near = self._near(Where.NEAR if effect.who is Who.ONE_NEAR else Where.HERE)
            struck = sum(room in near for room in self._rivals().values())
            struck = min(struck, 1) if effect.who is Who.ONE_NEAR else struck
            self.wiped += struck * effect.times * (effect.mishap is Mishap.WIPE)
            self.hindered += struck * (effect.mishap is not Mishap.WIPE)
            return struck
        if effect.mishap is Mishap.WIPE:
            self.taken -= min(effect.times, self.position.kits[self.thief].token_count)
        elif effect.mishap is Mishap.DELAY:
            self.delayed = True
        else:
            was, self.wounded = self.wounded, effect.mishap is Mishap.WOUND
            return was != self.wounded
        return True
