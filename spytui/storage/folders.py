"""Where files go. A folder is made only when something is written to it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True, slots=True)
class Folders:
    data: Path
    config: Path
    cache: Path
    logs: Path

    @property
    def server(self) -> Path:
        return self.data / "server"

    @classmethod
    def locate(cls) -> Self:
        """The platform's own folders, unless SPYTUI_HOME names one for everything."""
        if home := os.environ.get("SPYTUI_HOME"):
            return cls.under(home)
        dirs = PlatformDirs("spytui", appauthor=False)
        return cls(
            dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path, dirs.user_log_path
        )

    @classmethod
    def under(cls, root: str | Path) -> Self:
        home = Path(os.path.expanduser(root)).absolute()
        return cls(home / "data", home / "config", home / "cache", home / "logs")
