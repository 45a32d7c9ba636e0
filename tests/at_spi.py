"""Plays each game in the real window through AT-SPI, by roles and names alone: at_spi.py PROGRAM

It needs a display and a session bus of its own, which `scripts/test` gives it.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SETTINGS = """(language: "en", reduced_motion: true, interface_size: 75, chess: (computer: false),
    memory: (pairs: 3, mode: Relaxed), rps: (points_to_win: 2), hangman: (source: Friend))"""
PROGRAM = sys.argv.pop(1)


def enable_screen_readers():
    """Starts the accessibility bus, and says that a screen reader runs, without which AccessKit stays off."""
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        call = ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", f"string:{name}", "variant:boolean:true"]
        command = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", *call]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


enable_screen_readers()

import pyatspi  # noqa: E402
from gi.repository import GLib  # noqa: E402


def descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


class Window(unittest.TestCase):
    said = []

    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        Path(folder, "settings.ron").write_text(SETTINGS)
        cls.probe = Path(folder, "probe.jsonl")
        pyatspi.Registry.registerEventListener(lambda event: cls.said.append(event.any_data), "object:announcement")
        environment = os.environ | {"PARLOUR_PROBE": str(cls.probe)}
        program = subprocess.Popen([PROGRAM, "--data-dir", folder], env=environment, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(program.wait)
        cls.addClassCleanup(program.kill)

    def until(self, what, attempt):
        deadline = time.time() + 60
        while time.time() < deadline:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := attempt():
                    return found
            except GLib.Error:
                # A node has gone while the tree was read.
                pass
            time.sleep(0.05)
        self.fail(f"no {what} among {[node.name for node in descendants(pyatspi.Registry.getDesktop(0))]} or {self.said}")

    def find(self, role, pattern):
        def attempt():
            nodes = descendants(pyatspi.Registry.getDesktop(0))
            return [node for node in nodes if re.match(pattern, node.name) and re.match(role, node.getRoleName())]

        return self.until(f"{role} {pattern}", attempt)[0]

    def press(self, pattern, role="(push |toggle )?button"):
        self.find(role, pattern).queryAction().doAction(0)

    def hears(self, pattern):
        """Waits for an announcement, and forgets those before it."""
        found = self.until(pattern, lambda: next((words for words in self.said if re.search(pattern, words)), None))
        del self.said[: self.said.index(found) + 1]
        return found

    def tearDown(self):
        self.press("Home")
        self.find("heading", "Parlour")
        self.said.clear()

    def test_chess_and_a_dialog(self):
        self.press("Settings")
        self.find("dialog", "Settings")
        self.press("Dark", "radio button")
        self.until("a checked button", lambda: self.find("radio", "Dark").getState().contains(pyatspi.STATE_CHECKED))
        self.press("Close")
        self.press("Play: Chess")
        for source, target in [("f2", "f3"), ("e7", "e5"), ("g2", "g4"), ("d8", "h4")]:
            self.press(source, "table cell")
            self.press(f"{target}, can move here", "table cell")
            self.hears(f"(pawn|queen) to {target}")
        self.find("heading", "Black wins!")

        time.sleep(1.5)
        size = self.probe.stat().st_size
        time.sleep(1.5)
        self.assertEqual(self.probe.stat().st_size, size, "frames are drawn at rest")

    def test_minesweeper(self):
        self.press("Play: Minesweeper")
        self.press("covered, row 5, column 5", "table cell")
        heard = self.hears(r"\d+ cells opened")
        while not re.search("You (won|lost)", heard):
            self.press("covered", "table cell")
            heard = self.hears(".")
        self.find("heading", ".*You (won|lost)")

    def test_hangman(self):
        self.press("Play: Hangman")
        for count, letter in enumerate("BEE", 1):
            self.press(f"{letter}$")
            self.hears(f"typed: {count}")
        self.press("Ready")
        self.hears("blank, blank, blank")
        self.press("E$")
        self.hears("blank, E, E")
        self.press("B$")
        self.hears("You won!")

    def test_memory(self):
        self.press("Play: Memory")
        cards = []
        for number in range(1, 7):
            self.press(f"Card {number},", "table cell")
            cards.append((re.match(r"Card \d, ([^.]+)", self.hears(f"^Card {number},"))[1], number))
        for _, number in sorted(cards):
            self.press(f"Card {number},", "table cell")
        self.find("heading", "You won!")

    def test_rock_paper_scissors(self):
        self.press("Play: Rock")
        heard = ""
        while not re.search("PLAYER 2|Robot 2", heard):
            self.press("Paper$")
            heard = self.hears("Robot: ")
        self.find("(push )?button", "Play again")


unittest.main()
