"""A Windows console, whose bytes are in its code page whatever `sys.stdin.encoding` says."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")

TYPIST = """
import asyncio, ctypes, msvcrt, struct, sys
from spytui.cli.lines import StandardConsole

sys.stdin = open("CONIN$", encoding="utf-8")
handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
for character in sys.argv[1] + "\\r":
    key_down = struct.pack("HiHHHHI", 1, 1, 1, 13 * (character == "\\r"), 0, ord(character), 0)
    written = ctypes.byref(ctypes.c_ulong())
    assert ctypes.windll.kernel32.WriteConsoleInputW(handle, key_down, 1, written)

async def read():
    return await StandardConsole().read()

print(ascii(asyncio.run(read())))
"""


def test_a_line_arrives_as_it_was_typed():
    typed = "rules Zoë Жук 間諜"
    done = subprocess.run(
        [sys.executable, "-c", TYPIST, typed],
        capture_output=True,
        text=True,
        timeout=60,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert (done.stdout.strip(), done.stderr) == (ascii(typed), "")
