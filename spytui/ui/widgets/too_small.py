"""What covers a screen while the window is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

SMALLEST = Size(80, 24)


def is_large_enough(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class TooSmall(Widget):
    KEY = "l"

    class Accepted(Message):
        """The player wants line mode."""

    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            (f"Needs {SMALLEST.width}x{SMALLEST.height}\n", "$amber bold"),
            f"Now {width}x{height}\n",
            "Please enlarge, or press ",
            (self.KEY, "$amber bold"),
            " for line mode.",
        )

    def on_click(self) -> None:
        self.post_message(self.Accepted())
