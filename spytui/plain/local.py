"""Line mode joined to the saves and settings on this machine."""

from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from spytui.match.record import Player, Record
from spytui.plain import setup
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Back, Dialogue
from spytui.plain.game import LineGame
from spytui.plain.reading import Choice
from spytui.plain.rulebook import rules_command
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence, listed
from spytui.spec import Catalog, GameSpec
from spytui.storage.folders import Folders
from spytui.storage.saves import BrokenSave, Saves, SaveState, Slot, Summary
from spytui.storage.settings import load_settings
from spytui.table.assignments import local_assignment, next_attempt
from spytui.table.faults import Fault
from spytui.table.seat_handle import handles_for_people
from spytui.table.seating import with_bots_named
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from spytui.ui import openings

Game = tuple[Slot, Record]


class LocalLines:
    """One game, and then it ends, so that endless input does not play for ever."""

    def __init__(self, catalog: Catalog, folders: Folders, console: Console) -> None:
        self._settings, self._settings_problems = load_settings(folders)
        self._catalog, self._folders = catalog, folders
        self._saves, self._dialogue = Saves(catalog, folders), Dialogue(console)
        self._commands = rules_command(self._dialogue, catalog)

    async def run(self, opening: openings.Opening) -> bool:
        """False if a fault stopped the game."""
        self._dialogue.say(*(f"Warning: {problem}." for problem in self._settings_problems))
        with suppress(Left):
            if game := await self._open(opening):
                return await self._play(*game)
        return True

    async def _open(self, opening: openings.Opening) -> Game | None:
        match opening:
            case openings.NewGame(record):
                return self._saves.create(record.game), record
            case openings.Resume(slot, record):
                return slot, record
            case openings.OfferSalvage(path, problem):
                return await self._offer_salvage(path, problem)
        self._dialogue.say("This is spytui: spy board games. Answer with a number or in words.")
        while True:
            try:
                with suppress(Back):
                    if game := await self._menu():
                        return game
            except BadInput as problem:
                self._dialogue.say(as_sentence(str(problem)))

    async def _menu(self) -> Game | None:
        saves = [save for save in self._saves.list() if save.state is SaveState.UNFINISHED]
        choices: list[tuple[Choice, Summary | GameSpec | date | None]] = [
            *((Choice("Continue your last game", _about(save)), save) for save in saves[:1]),
            *setup.game_choices(self._catalog),
            setup.daily_choice(self._catalog),
            *[(Choice("Another saved game"), None)] * (len(saves) > 1),
        ]
        chosen = await self._dialogue.choose("What will you play?", choices, self._commands)
        if isinstance(chosen, GameSpec):
            return await self._set_up(chosen)
        if isinstance(chosen, date):
            return self._daily(chosen)
        if chosen is None:
            listing = [(Choice(_about(save)), save) for save in saves]
            chosen = await self._dialogue.choose_or_go_back("Which game?", listing, self._commands)
        try:
            return self._saves.open(chosen.path)
        except BrokenSave as broken:
            return await self._offer_salvage(broken.path, str(broken))

    def _daily(self, day: date) -> Game:
        if unfinished := local_assignment(self._catalog, self._folders, day).unfinished:
            return self._saves.open(unfinished)
        record = next_attempt(self._catalog, self._folders, day, self._settings.name)
        return self._saves.create(record.game), record

    async def _set_up(self, spec: GameSpec) -> Game:
        plan = await setup.set_up(self._dialogue, spec, "A person at this keyboard")
        others = (Player(f"Player {seat}", bot) for seat, bot in enumerate(plan.others, 2))
        players = with_bots_named([Player(self._settings.name), *others])
        return self._saves.create(spec.id), Record.new(spec, players, plan.options)

    async def _offer_salvage(self, path: Path, problem: str) -> Game | None:
        text = f"This save is damaged: {problem}. The file stays as it is."
        choices = [
            (Choice("Go on from the last good step, in a copy"), True),
            (Choice("Stop"), False),
        ]
        wanted = await self._dialogue.choose(text, choices, self._commands)
        return self._saves.salvage(path) if wanted else None

    async def _play(self, slot: Slot, record: Record) -> bool:
        with closing(slot), closing(Thinker(self._catalog)) as thinker:
            table = Table(record, slot.write, thinker.think)
            line_game = LineGame(
                self._dialogue, self._catalog.by_id(record.game), handles_for_people(table), thinker
            )
            try:
                await table.open()
                with suppress(Left):
                    await line_game.play()
            finally:
                await table.close()
            if not table.referee.outcome:
                words = self._saves.exit_message(slot, table.save_problem, " --plain")
                self._dialogue.console.quote(words)
            return table.fault is not Fault.STOPPED


def _about(save: Summary) -> str:
    return f"{save.title}, with {listed(save.names)}, saved on {save.date:%d %B at %H:%M}."
