"""Drives Chromium over its DevTools pipe, as someone who reads the screen."""
import base64
import fcntl
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple, TypeVar

Point = tuple[float, float]
Found = TypeVar("Found")
PATIENCE = 60  # seconds

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    --remote-debugging-pipe""".split()

# Notes the words of the last frame, each with its middle.
READER = """{
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, fillRect } = pen;
  window.seen = [];
  pen.fillRect = function (x, y, width, height) {
    const { canvas, globalAlpha } = this;
    if (width >= canvas.width && height >= canvas.height && globalAlpha == 1)
      seen = [];
    fillRect.apply(this, arguments);
  };
  pen.fillText = function (text, x, y) {
    const middle = x + this.measureText(text).width / 2;
    seen.push([text, middle / devicePixelRatio, y / devicePixelRatio - 4]);
    fillText.apply(this, arguments);
  };
}"""


class Screen(NamedTuple):
    width: int
    height: int
    ratio: int = 1
    is_touched: bool = False


def until(look: Callable[[], Found], what: str) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.02)
    return found


class Browser:
    def __init__(self, folder: Path) -> None:
        commands, replies = os.pipe(), os.pipe()
        theirs = [fcntl.fcntl(end, fcntl.F_DUPFD, 10)
                  for end in (commands[0], replies[1])]
        flags = FLAGS + [f"--user-data-dir={folder / 'profile'}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec chromium "$@" 3<&{} 4>&{}'.format(*theirs),
             "bash", *flags], pass_fds=theirs, stderr=subprocess.DEVNULL,
            env={"PATH": os.environ["PATH"], "HOME": str(folder)})
        for end in (commands[0], replies[1], *theirs):
            os.close(end)
        self.commands, self.replies = commands[1], replies[0]
        self.unread = b""
        self.count = 0
        self.events: list[dict[str, Any]] = []
        self.downloads = folder / "downloads"
        self.call("Browser.setDownloadBehavior", behavior="allow",
                  downloadPath=str(self.downloads))

    def call(self, method: str, session: str = "", **params: Any) -> Any:
        self.count += 1
        message = {"id": self.count, "method": method, "params": params}
        if session:
            message["sessionId"] = session
        os.write(self.commands, json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                more = os.read(self.replies, 1 << 20)
                assert more, "Chromium has gone"
                self.unread += more
            text, self.unread = self.unread.split(b"\0", 1)
            reply = json.loads(text)
            if reply.get("id") == self.count:
                assert "error" not in reply, reply
                return reply["result"]
            self.events.append(reply)

    def close(self) -> None:
        os.close(self.commands)
        self.process.wait()
        os.close(self.replies)


class Tab:
    def __init__(self, browser: Browser, page: Path, screen: Screen,
                 script: str = "") -> None:
        self.browser = browser
        self.target = browser.call("Target.createTarget",
                                   url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", flatten=True,
                                    targetId=self.target)["sessionId"]
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument",
                  source=READER + script)
        self.resize(screen)
        self.open(page)

    def call(self, method: str, **params: Any) -> Any:
        return self.browser.call(method, self.session, **params)

    def value(self, script: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=script,
                          returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def resize(self, screen: Screen) -> None:
        self.screen = screen
        self.call("Emulation.setDeviceMetricsOverride", width=screen.width,
                  height=screen.height, deviceScaleFactor=screen.ratio,
                  mobile=screen.is_touched)
        self.call("Emulation.setTouchEmulationEnabled",
                  enabled=screen.is_touched)

    def open(self, page: Path) -> None:
        self.call("Page.navigate", url=page.as_uri())
        self.find("Undo")

    def words(self) -> list[tuple[str, float, float]]:
        """Waits for a frame, so that it shows all input so far."""
        return self.value("""new Promise(done => requestAnimationFrame(
            () => setTimeout(() => done(window.seen ?? []))))""")

    def text(self) -> str:
        return " ".join(text for text, _, _ in self.words())

    def find(self, start: str) -> Point:
        """Waits for words that start so, and returns the uppermost's place."""
        return until(lambda: [(x, y) for text, x, y in self.words()
                              if text.startswith(start)], repr(start))[-1]

    def square(self, name: str) -> Point:
        first = {text: (x, y) for text, x, y in reversed(self.words())}
        return first[name[0]][0], first[name[1]][1]

    def drag(self, *path: Point) -> None:
        """Presses at the first point, and lets go at the last."""
        stages = [0] + [1] * (len(path) - 1) + [2]
        for stage, (x, y) in zip(stages, [*path, path[-1]]):
            if self.screen.is_touched:
                self.call("Input.dispatchTouchEvent",
                          type=("touchStart", "touchMove", "touchEnd")[stage],
                          touchPoints=[{"x": x, "y": y}] if stage < 2 else [])
            else:
                self.call("Input.dispatchMouseEvent", x=x, y=y, button="left",
                          type=("mousePressed", "mouseMoved",
                                "mouseReleased")[stage], clickCount=1)

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.drag(self.find(label))

    def press(self, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def download(self, *labels: str) -> str:
        """Taps the labels, and returns the text of the file that comes."""
        self.tap(*labels)
        path = until(lambda: [path for path in self.browser.downloads.glob("*")
                              if path.suffix in (".parlour", ".html")
                              and path.stat().st_size], "a download")[0]
        text = path.read_text("utf-8")
        path.unlink()
        return text

    def photograph(self, path: Path) -> None:
        picture = self.call("Page.captureScreenshot")["data"]
        path.write_bytes(base64.b64decode(picture))

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.target)
