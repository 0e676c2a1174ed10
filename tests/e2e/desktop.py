"""A private X desktop, and Parlour's real windows on it.

The end-to-end test, bench/windows and docs/pictures/retake all drive the
program through this. It needs Xvfb, openbox, xdotool and wmctrl.
"""

import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

PATIENCE_SECONDS = 90
Found = TypeVar("Found")


class Box(NamedTuple):
    """A rectangle of the screen, in pixels."""

    x: int
    y: int
    width: int
    height: int


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(0.02)
    return found


class Desktop:
    """A screen with a window manager, and a home folder of its own."""

    def __init__(self, home: Path, cleanup: ExitStack) -> None:
        self.home = home
        self.cleanup = cleanup
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("XDG_", "SDL_", "WAYLAND_", "XMODIFIERS"))
        }
        self.environment.update(HOME=str(home),
                                DBUS_SESSION_BUS_ADDRESS="disabled:")

    def start(self, *command: str, **options) -> subprocess.Popen:
        """Starts a program, which ends with the desktop at the latest."""
        options.setdefault("env", self.environment)
        process = subprocess.Popen(command, cwd=self.home, **options)
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.terminate)
        return process

    def run(self, *command: object) -> str:
        """Returns what a tool prints, which is nothing if it fails."""
        return subprocess.run(
            [str(word) for word in command], env=self.environment, text=True,
            capture_output=True, timeout=PATIENCE_SECONDS, check=False,
        ).stdout.strip()

    def find(self, title: str) -> str:
        """Returns the window whose title matches, or nothing."""
        return self.run("xdotool", "search", "--onlyvisible", "--name", title)

    def window(self, title: str) -> str:
        """Waits for the window whose title matches."""
        return wait_for(f"the window {title}", lambda: self.find(title))

    def has_focus(self, window: str) -> bool:
        """Tells whether keys go to the window."""
        return self.run("xdotool", "getwindowfocus") == window

    def focus(self, window: str) -> None:
        """Gives the window the keyboard."""

        def attempt() -> bool:
            self.run("xdotool", "windowactivate", window)
            return self.has_focus(window)

        wait_for("the focus", attempt)

    def type(self, window: str, text: str) -> None:
        """Types in the window. A newline is Enter."""
        self.focus(window)
        self.run("xdotool", "type", text.replace("\n", "\r"))

    def press(self, window: str, *keys: str) -> None:
        """Presses keys such as ctrl+s in the window."""
        self.focus(window)
        self.run("xdotool", "key", *keys)

    def box(self, window: str) -> Box:
        """Returns the inside of the window, and leaves the pointer on it."""
        # getwindowgeometry counts the frame twice, but the pointer does not.
        lines = self.run(
            "xdotool", "getwindowgeometry", "--shell", window,
            "mousemove", "--window", window, 0, 0,
            "getmouselocation", "--shell",
        ).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))

    def pixels(self, box: Box) -> list[bytes]:
        """Returns rows of blue, green, red and unused bytes."""
        dump = (self.home / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        header_bytes, row_bytes, colours = header[0], header[12], header[19]
        first = header_bytes + 12 * colours + 4 * box.x
        starts = (first + (box.y + y) * row_bytes for y in range(box.height))
        return [dump[start:start + 4 * box.width] for start in starts]


@contextmanager
def desktop(width: int, height: int,
            files: dict[str, str] | None = None) -> Iterator[Desktop]:
    """Runs a desktop for a `with` block, with `files` in its home folder."""
    with ExitStack() as cleanup:
        home = cleanup.enter_context(tempfile.TemporaryDirectory())
        screen = Desktop(Path(home), cleanup)
        for name, contents in (files or {}).items():
            (screen.home / name).parent.mkdir(parents=True, exist_ok=True)
            (screen.home / name).write_text(contents)
        server = screen.start(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24",
            "-fbdir", home, "-nolisten", "tcp", "-noreset", "-nocursor",
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        screen.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        screen.start("openbox", "--sm-disable", "--startup", "touch managed",
                     stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for("openbox", (screen.home / "managed").exists)
        yield screen
