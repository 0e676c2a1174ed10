"""Plays shared pages in Chromium: pages.py BUILD_FOLDER."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from browser import Browser, Screen, Tab, until

BUILD = Path(sys.argv[1]).resolve()
DESKTOP = Screen(1100, 720)
PHONE = Screen(360, 640, 2, is_touched=True)
ON_ITS_SIDE = Screen(844, 390, 1, is_touched=True)

NAME = "</script><b>Æ & \"ü\" <!--"
RULES = f"""name = {NAME}
about = <img src=x onerror=alert(1)></title>
extends = breakthrough
[board]
B B B B
. . . .
. . . .
R R R R
"""

NO_STORAGE = """Object.defineProperty(window, "localStorage",
    { get() { throw new DOMException("No.", "SecurityError"); } });"""
COUNT_STOPS = """{ const stop = Worker.prototype.terminate; window.stops = 0;
    Worker.prototype.terminate = function () { stops++; stop.call(this); }; }"""


def actions(saved: str) -> list[str]:
    return saved.split("--- actions ---")[1].split("---")[0].split()


class Pages(unittest.TestCase):
    folder: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.browser = Browser(cls.folder)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.rules = self.folder / "odd.rules"
        self.rules.write_text(RULES, "utf-8")

    def tearDown(self) -> None:
        """No page has made a request, broken its policy, or thrown."""
        events, self.browser.events = self.browser.events, []
        for event in events:
            self.assertNotIn(event["method"],
                             ("Runtime.exceptionThrown", "Log.entryAdded"),
                             event)
            if event["method"] == "Network.requestWillBeSent":
                self.assertRegex(event["params"]["request"]["url"],
                                 r"^(data:|blob:|file:.*\.html$)")

    def parlour(self, *words: str | Path, is_hasty: bool = False,
                typed: str = "") -> subprocess.CompletedProcess[str]:
        """The hasty one's studies are no use to a page, which makes its own."""
        program = BUILD / ("tests/hasty_parlour" if is_hasty else "parlour")
        return subprocess.run([program, *words], input=typed, encoding="utf-8",
                              capture_output=True, check=False,
                              env={"HOME": str(self.folder)})

    def share(self, *words: str | Path, is_hasty: bool = True) -> Path:
        handle, name = tempfile.mkstemp(".html", dir=self.folder)
        os.close(handle)
        run = self.parlour("share", *words, "--out", name, is_hasty=is_hasty)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertLess(Path(name).stat().st_size, 4_000_000)
        return Path(name)

    def open(self, page: Path, screen: Screen, script: str = "") -> Tab:
        tab = Tab(self.browser, page, screen, script)
        self.addCleanup(tab.close)
        return tab

    def check_seeded_game(self, *words: str | Path) -> None:
        tab = self.open(self.share(*words), DESKTOP)
        saved = self.folder / "desktop.parlour"
        self.parlour(*words, "--text", "--save", saved)

        def is_over() -> bool:
            tab.press("Insert")  # any key hurries the computer
            return "Play again" in tab.text()

        until(is_over, "the end")
        wanted = actions(saved.read_text("utf-8"))
        self.assertGreater(len(wanted), 4)
        self.assertEqual(actions(tab.download("Download")), wanted)

    def test_a_seeded_grid_game_is_the_desktops(self) -> None:
        self.check_seeded_game(self.rules, "--blue", "easy", "--red", "medium",
                               "--seed", "7")

    def test_seeded_pig_is_the_desktops(self) -> None:
        self.check_seeded_game("pig", "--goal", "30", "--blue", "optimal",
                               "--red", "random", "--seed", "7")

    def test_a_game_by_touch_is_kept_and_sent_back(self) -> None:
        page = self.share(self.rules, "--red", "human", is_hasty=False)
        self.assertNotIn(NAME, page.read_text("utf-8"))
        tab = self.open(page, PHONE)
        self.assertEqual(tab.value("document.title"), f"{NAME} - Parlour")
        self.assertEqual(tab.value("table.width"), 2 * PHONE.width)
        blue, red = self.first_moves(tab)
        self.assertEqual(actions(tab.download("More", "Download")), [blue, red])
        tab.tap("Undo", "Hint")
        tab.find("Hint: try")
        self.assertEqual(tab.value(
            "Object.keys(localStorage).filter(key => key.includes(PREFIX) && "
            "key.endsWith('.study'))"), [], "the page had to study")

        tab.open(self.share("tic-tac-toe", "--red", "human"))
        tab.drag(tab.square("B2"))
        tab.find("Red to place")
        tab.open(page)
        saved = tab.download("More", "Download")
        self.assertEqual(actions(saved), [blue])
        self.assertNotIn(str(self.folder), saved)

        self.rules.unlink()
        sent = self.folder / "sent.parlour"
        sent.write_text(saved, "utf-8")
        shown = self.parlour(sent, "--text", typed="coach\n")
        self.assertIn(NAME, shown.stdout)
        self.assertIn("Coach: ", shown.stdout)

    def first_moves(self, tab: Tab) -> tuple[str, str]:
        """Makes one with two taps, and the other by dragging."""
        start, end = tab.square("A1"), tab.square("A2")
        tab.drag(start)
        tab.drag(end)
        start, end = tab.square("D4"), tab.square("D3")
        tab.drag(start, (start[0], (start[1] + end[1]) / 2), end)
        return "A1-A2", "D4-D3"

    def test_the_page_goes_on_while_hard_thinks(self) -> None:
        page = self.share("checkers", "--blue", "hard", "--red", "human")
        tab = self.open(page, ON_ITS_SIDE, COUNT_STOPS)
        tab.tap("Rules")
        x, y = tab.find("Checkers")
        before = tab.words()
        tab.drag((x, y + 200), (x, y + 150), (x, y + 60))
        self.assertNotEqual(tab.words(), before, "a finger does not scroll")
        self.assertIn("<svg", tab.download("Rulebook"))
        tab.tap("Hard", "Person")
        tab.find("Blue to move")
        self.assertEqual(tab.value("stops"), 1)
        self.assertEqual(actions(tab.download("More", "Download")), [])

    def test_pig_plays_without_storage(self) -> None:
        tab = self.open(self.share("pig", "--seed", "3"), DESKTOP, NO_STORAGE)
        tab.tap("Roll")
        until(lambda: "this turn" in tab.text(), "the dice")
        self.assertIn("will not keep", tab.value("notice.textContent"))
        tab.tap("More")
        self.assertNotRegex(
            tab.text(), "console|Spectator|Design|Open|Quit|Share|all games")
        tab.press("Escape")
        self.assertEqual(len(actions(tab.download("Download"))), 1)

    def test_a_phone_has_room_for_a_real_dies_faces(self) -> None:
        self.rules.write_text(RULES + "[turn]\nmoves = die\ndie = 2\n", "utf-8")
        tab = self.open(self.share(self.rules, "--red", "human"), PHONE)
        tab.find("Blue to move")
        tab.tap("More", "This game", "Use real dice", "Undo")
        tab.find("Roll your die")
        self.assertIn("From now on", tab.text(), "the note had gone")

    def test_what_cannot_be_shared_is_refused(self) -> None:
        page = self.folder / "refused.html"
        plugin = next((BUILD / "examples").glob("*konane.so"))
        for words, status, cause in [
                ((plugin, "--out", page), 1, "in a plug-in"),
                (("pig",), 2, "--out"),
                (("pig", "--out", self.rules), 1, "a rules file")]:
            run = self.parlour("share", *words)
            self.assertEqual(run.returncode, status)
            self.assertIn(cause, run.stderr)
        self.assertFalse(page.exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
