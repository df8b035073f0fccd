"""One line of typing. It is painted on the canvas, to share the screens' colours and cursor."""

from spytui.rules.text import harmless
from spytui.storage.player_names import truncated
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import width_of


class TextField:
    def __init__(self, text: str = "", limit: int = 200) -> None:
        self.text, self.limit = text, limit
        self._at = len(text)
        self._selected = bool(text)

    def insert(self, typed: str) -> None:
        if self._selected:
            self.clear()
        before, after = self.text[: self._at], self.text[self._at :]
        # With what follows the cursor put first, only the typing is cut to fit.
        fitting = truncated(after + before + harmless(truncated(typed, self.limit)), self.limit)
        typed = fitting[len(self.text) :]
        self.text = before + typed + after
        self._at += len(typed)

    def clear(self) -> None:
        self.text, self._at, self._selected = "", 0, False

    def press(self, key: str, character: str | None) -> bool:
        """True if the key was for the field."""
        places = {"left": self._at - 1, "right": self._at + 1, "home": 0, "end": len(self.text)}
        if character and harmless(character) == character:
            self.insert(character)
        elif key in places:
            self._at = max(0, min(places[key], len(self.text)))
        elif key == "ctrl+u" or (self._selected and key in ("backspace", "delete")):
            self.clear()
        elif key == "delete":
            self.text = self.text[: self._at] + self.text[self._at + 1 :]
        elif key in ("backspace", "ctrl+w"):
            before = self.text[: self._at]
            kept = before[:-1] if key == "backspace" else before[: before.rstrip().rfind(" ") + 1]
            self.text, self._at = kept + self.text[self._at :], len(kept)
        else:
            return False
        self._selected = False
        return True

    def paint(self, area: Area, placeholder: str = "") -> None:
        area.fill(ink="on-panel")
        before, under = self.text[: self._at], self.text[self._at : self._at + 1] or " "
        after = self.text[self._at + 1 :] if self.text else placeholder
        while before and width_of(before + under) > area.width:
            before = before[1:]
        while after and width_of(before + under + after) > area.width:
            after = after[:-1]
        ink = "on-panel underline" if self._selected else "on-panel"
        rest = (after, ink if self.text else "dim on-panel")
        area.put(0, 0, [(before, ink), (under, "accent reverse"), rest])
