"""The saves: one record a game, each played by one process at a time."""

import os
import secrets
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from spytui.match.errors import IllegalStep
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.spec import Catalog
from spytui.storage.files import cause, remove_temp_files, shown, write_new
from spytui.storage.folders import Folders
from spytui.storage.index import Index, Warn
from spytui.storage.player_names import own_names
from spytui.storage.records import read_record
from spytui.storage.service import PlayedGame
from spytui.storage.shell_quoting import shell_quoted
from spytui.storage.slot import IN_PLAY, Slot
from spytui.storage.summaries import SaveState, Summary, id_of

__all__ = ["BrokenSave", "SaveState", "Saves", "Slot", "Summary"]

_ID_CHARACTERS = "23456789bcdfghjkmnpqrstvwxz"  # none that look alike, and no vowels to spell with
_ID_LENGTH = 5
_QUICK_REPLAYS = 5
_AGE = attrgetter("saved", "file")


class BrokenSave(BadInput):
    """A save whose steps stop being legal part-way. `Saves.salvage` goes on from there."""

    def __init__(self, path: Path, illegal: IllegalStep) -> None:
        super().__init__(f"{shown(path)}: {illegal}")
        self.path = path


class QuickScan(NamedTuple):
    unfinished: Summary | None
    """The latest of those looked at."""
    is_partial: bool
    """Many saves are new to the index. `Saves.list` takes them all in."""


def _latest_unfinished(saves: Iterable[Summary]) -> Summary | None:
    return max((s for s in saves if s.state is SaveState.UNFINISHED), key=_AGE, default=None)


class Saves:
    def __init__(self, catalog: Catalog, folders: Folders, warn: Warn | None = None) -> None:
        """`warn` is told why, before a listing that will take long."""
        self.catalog, self._folders, self._warn = catalog, folders, warn
        self.folder = folders.data / "saves"
        self._locks = folders.cache / "locks"
        self._index = folders.cache / "saves.index"

    def _files(self) -> set[str]:
        try:
            names = os.listdir(self.folder)
        except OSError:
            return set()
        return {name for name in names if name[-5:].lower() == ".json" and name[0] != "."}

    def list(self) -> list[Summary]:
        """Newest first."""
        index = Index(self.catalog, self.folder, self._index, self._warn)
        return sorted(index.summaries(self._files()), key=_AGE, reverse=True)

    def latest_unfinished(self) -> Summary | None:
        return _latest_unfinished(self.list())

    def quick_scan(self) -> QuickScan:
        """Quick however many saves there are, since it looks at few of them."""
        index = Index(self.catalog, self.folder, self._index)
        summaries = index.summaries(self._files(), _QUICK_REPLAYS, skip_finished=True)
        return QuickScan(_latest_unfinished(summaries), index.is_partial)

    def states(self) -> dict[str, SaveState | None]:
        """Of every save, by id. Few are replayed, so some may not be known."""
        files, index = self._files(), Index(self.catalog, self.folder, self._index)
        known = {save.file: save.state for save in index.summaries(files, _QUICK_REPLAYS)}
        return {id_of(file): known.get(file) for file in sorted(files)}

    def played_games(self, name: str) -> Sequence[PlayedGame]:
        """Oldest first. Where several people played, `name` or an earlier one tells your seat."""
        names, folder = own_names(self._folders, name), os.path.join(self.folder, "")
        games = {save.fingerprint: save for save in reversed(self.list()) if save.standings}
        return [
            PlayedGame(folder + save.file, save.game, standing, save.bots)
            for save in games.values()
            if save.game and (standing := save.standing(save.own_seat(names)))
        ]

    def last(self) -> Path:
        """The game that ended last, or if none has, the one that was played last."""
        saves = sorted(self.list(), key=lambda save: save.state is not SaveState.FINISHED)
        if not saves:
            raise BadInput("there is no game to replay yet; 'spytui' starts one")
        return saves[0].path

    def find(self, id_or_path: str) -> Path:
        """The file at a path, or else the save with that id, in any letter case."""
        path = Path(os.path.expanduser(id_or_path))
        if os.path.isfile(path):
            return path
        wanted = id_or_path.strip()
        for spell in (str, str.casefold):
            for file in map(self.folder.joinpath, sorted(self._files())):
                if spell(wanted) in (spell(file.stem), spell(file.name)):
                    return file
        if wanted and (os.path.lexists(path) or path.suffix or len(path.parts) > 1):
            return path  # clearly a path, so reading it will say what is wrong with it
        raise BadInput(f"there is no save or file {quoted(id_or_path)}; see 'spytui saves'")

    def create(self, game_id: str) -> Slot:
        """A place for a new game. Nothing touches the disk until its first write."""
        while True:
            tag = "".join(secrets.choice(_ID_CHARACTERS) for _ in range(_ID_LENGTH))
            path = self.folder / f"{game_id.rpartition('-')[2]}-{tag}.json"
            if not os.path.lexists(path):
                return Slot(path, self._locks)

    def open(self, path: Path) -> tuple[Slot, Record]:
        """Lock a save, wherever it is, and check it. Raises `BadInput` or `BrokenSave`."""
        slot = self._locked(path)
        try:
            record = Referee.replay(read_record(self.catalog, path)).record()
        except IllegalStep as illegal:
            slot.close()
            raise BrokenSave(path, illegal) from None
        except BaseException:
            slot.close()
            raise
        remove_temp_files(path)
        return slot, record

    def salvage(self, path: Path) -> tuple[Slot, Record]:
        """A new save of all the steps before the first bad one. The original stays as it is."""
        record = read_record(self.catalog, path)
        try:
            referee = Referee.replay(record)
        except IllegalStep as illegal:
            referee = Referee.replay(replace(record, steps=record.steps[: illegal.number - 1]))
        slot, record = self.create(record.game), referee.record()
        with suppress(OSError):  # the game's next write will report it
            slot.write(record)
        return slot, record

    def delete(self, path: Path) -> None:
        """Raises `BadInput` if the save is being played or cannot be removed."""
        with closing(self._locked(path)) as slot:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise BadInput(f"{shown(path)} cannot be deleted: {cause(error)}") from None
            remove_temp_files(path)
        with suppress(OSError):
            slot.lock_path.unlink()

    def export(self, path: Path, destination: Path) -> Path:
        """Copy a save to a new file, or into a folder. Raises `BadInput` rather than overwrite."""
        try:
            if not path.is_file():
                raise BadInput(f"{shown(path)} is not a file")
            destination = Path(os.path.expanduser(destination))
            if destination.is_dir():
                destination /= path.name
            write_new(destination, path.read_bytes())
        except FileExistsError:
            raise BadInput(f"{shown(destination)} is already there; choose another name") from None
        except OSError as error:
            raise BadInput(f"cannot export to {shown(destination)}: {cause(error)}") from None
        except UnicodeError:
            raise BadInput(f"{quoted(destination)} cannot be a file's name here") from None
        return destination.absolute()

    def exit_message(self, slot: Slot, problem: str | None, flags: str = "") -> str:
        """Where an unfinished game stands, as its player leaves it."""
        if problem:
            return f"The game could not be saved: {problem}."
        # A sign first could be read as a flag, a space last is dropped, and a file here would win.
        name = slot.path.stem
        is_clear = name[0].isalnum() and not name[-1].isspace() and not os.path.lexists(name)
        by_id = is_clear and slot.path == self.folder / f"{name}.json"
        if word := shell_quoted(name if by_id else str(slot.path)):
            return f"Saved. To go on: spytui resume {word}{flags}"
        return f"Saved in {shown(slot.path)}."

    def _locked(self, path: Path) -> Slot:
        slot = Slot(path.absolute(), self._locks)
        if not slot.claim():
            raise BadInput(f"{shown(path)}: {IN_PLAY}")
        return slot
