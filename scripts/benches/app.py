"""The native window: its start beside gnome-mines's, its frames, its rest and its memory."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop, Window, shows, xdotool

STARTS = 9
RESULTS = 100_000
GAMES = 500
LARGEST_FIELD = "mines: (level: Custom, custom: (width: 32, height: 32, mines: 4))"

# Each step is a control to press, or a colon and keys to type, and then the words that must appear on screen.
# Words with a leading minus must disappear instead.
TOUR = [
    ("Minesweeper menu", "Leaderboard"),
    ("Leaderboard", "Delete number 3"),
    ("Expert", "Expert=on"),
    ("Close", "-Close"),
    ("More", "Statistics"),
    ("Statistics", "Played"),
    ("Close", "-Close"),
    ("Replays", "-Quit"),
    ("Close", "-Close"),
    ("How to play", "Close"),
    ("Close", "-Close"),
    ("Play", "31,31"),
    ("16,16", "16,16=Number"),
    ("Settings", "High contrast"),
    ("Dark", "Dark=on"),
    ("Close", "-Close"),
    ("Home", "What shall"),
    ("Play#2", "e2"),
    ("e2", "e4=- target"),
    ("e4", "e4=P"),
    ("Menu", "Leaderboard"),
    ("Leaderboard", "points"),
    ("Close", "-Close"),
    ("More", "Analysis board"),
    ("Analysis board", "e2"),
    ("Home", "What shall"),
    ("Play#3", "word"),
    ("Hint", "-0;"),
    ("Menu", "Leaderboard"),
    ("Leaderboard", "Delete number 10"),
    ("Close", "-Close"),
    ("Home", "What shall"),
    ("Play#4", "card 0"),
    ("card 0", "-card 0=down"),
    ("Home", "What shall"),
    ("Play#5", "Rock"),
    ("Rock", "…="),
    ("Home", "What shall"),
    ("PLAYER", "Save"),
    ("Close", "-Close"),
]


def fill(parlour: str, folder: Path) -> Path:
    """A store with many results, made once: most are Minesweeper's, and each has a record of a usual size."""
    if not (folder / "parlour.db").exists():
        chance, items = random.Random(1), []
        kinds = [("mines", f"{level}/no-guess") for level in ("beginner", "intermediate", "expert")]
        for number in range(RESULTS + 20_000):
            game, level = chance.choice(kinds if number < RESULTS else [("chess", "3"), ("hangman", "easy")])
            details = {"width": 9, "height": 9, "mines": 10, "bbbv": 20, "bbbv_cleared": 20, "clicks": 30}
            items.append({
                "id": f"{chance.getrandbits(128):032x}", "game": game, "finished": 1_700_000_000_000 + number * 60_000,
                "players": [chance.choice(["PLAYER", "Ann", "Bo"])], "millis": chance.randrange(5_000, 300_000),
                "level": level, "outcomes": [chance.choice(["won", "lost"])], "moves": 25, "ranked": True,
                "details": details, "record": "x" * 800,
            })
        backup = json.dumps({"parlour_scores": 1, "results": items}).encode()
        command = [parlour, "--data-dir", str(folder), "scores", "import", "-"]
        subprocess.run(command, input=backup, check=True, stdout=subprocess.DEVNULL)
        os.sync()
    return folder


def drawn_in(desktop: Desktop, command: list[str]) -> float:
    """The milliseconds from launch until the screen first looks as it does two seconds later."""
    time.sleep(0.3)
    blank, samples, start = desktop.sample(), [], time.perf_counter()
    program = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    while time.perf_counter() - start < 2.5:
        samples.append((desktop.sample(), time.perf_counter() - start))
        time.sleep(0.003)
    program.kill()
    program.wait()
    last = samples[-1][0]
    window = [index for index in range(len(last)) if last[index] != blank[index]]
    assert len(set(last)) > 3, f"{command[0]} drew nothing"
    return next(1000 * at for now, at in samples if sum(now[i] != last[i] for i in window) < len(window) / 100)


def start(parlour: str, desktop: Desktop, folder: Path) -> None:
    commands = {
        "gnome-mines": ["gnome-mines"],
        "Parlour": [parlour, "--data-dir", str(folder / "few")],
        f"Parlour with {RESULTS:,} results": [parlour, "--data-dir", str(fill(parlour, folder / "many"))],
    }
    runs = [[drawn_in(desktop, command) for command in commands.values()] for _ in range(STARTS + 1)]
    medians = [statistics.median(times) for times in zip(*runs[1:])]
    for name, median, first in zip(commands, medians, runs[0]):
        print(f"{name}: drawn in {median:.0f} ms, ratio {median / medians[0]:.2f}; at its first launch {first:.0f} ms")


def frames(parlour: str, _: Desktop, folder: Path) -> None:
    updates, late, restless = [], [], []
    with Window(parlour, fill(parlour, folder / "many"), LARGEST_FIELD) as window:
        print(f"With {RESULTS:,} results, the frames of the start take {max(f['update'] for f in window.frames):.1f} ms")
        for name, effect in TOUR:
            window.frames.clear()
            if name.startswith(":"):
                xdotool(f"key {name[1:]}")
            else:
                xdotool(f"{window.point(name)} sleep 0.15 mousedown 1 sleep 0.1 mouseup 1")
            window.rest(0.8)
            press = next(index for index, frame in enumerate(window.frames) if frame["pressed"])
            delay = next(index for index, frame in enumerate(window.frames[press:]) if shows(frame, effect))
            times = [frame["update"] for frame in window.frames]
            time.sleep(1.2)
            extra = window.read()
            print(f"  {name:20} shows after {delay} frames; {len(times):3} frames of {max(times):5.2f} ms at most; then {extra}")
            updates += times
            late += [name] * (delay > 1)
            is_ticking = shows(window.latest, "Pause=") and not shows(window.latest, "Pause=disabled")
            restless += [name] * (extra > 2 * is_ticking)
        over = sum(update > 4 for update in updates)
        print(f"{len(updates)} updates: median {statistics.median(updates):.2f} ms, longest {max(updates):.2f} ms, {over} over 4 ms")
        print(f"Shown later than the next frame: {late}. Frames at rest after: {restless}. Memory: {window.megabytes():.0f} MB")


def idle(parlour: str, _: Desktop, folder: Path) -> None:
    with Window(parlour, folder / "idle", "mines: (level: Expert)") as window:
        for title, presses in [("Home", []), ("Minesweeper with its clock running", ["Play", "4,4"])]:
            for name in presses:
                window.press(name)
                window.rest()
            used = window.processor_seconds()
            time.sleep(20)
            share = (window.processor_seconds() - used) / 20
            print(f"{title}: {window.read() / 20:.2f} frames a second, {share:.2%} of a core")


def play(window: Window, game: int) -> None:
    """One short game, from the home screen and back."""
    window.press(f"Play#{game + 1}")
    window.until(["8,8", "e2", "word", "card 0", "Rock"][game])
    deadline = time.time() + 60
    while not shows(window.latest, "Play again"):
        assert time.time() < deadline, f"game {game} never ends"
        names = [seen["name"] for seen in window.latest["seen"] if seen["value"] in ("Covered", "down")]
        match game:
            case 0:
                window.press(*random.sample(names, 6))
            case 1:
                window.press(*"f2 f3 e7 e5 g2 g4 d8 h4".split())
                window.until("Play again")
            case 2:
                xdotool("type --delay 0 zqxjkvwfybghmpdculnotrsiae")
            case 3:
                window.press(*random.choices(names or ["card 0"], k=50))
            case _:
                xdotool("key 1")
        window.rest(0.05)
    window.press("Home")
    window.until("Open a link")
    window.frames.clear()


def memory(parlour: str, _: Desktop, folder: Path) -> None:
    short = "mines: (level: Custom, custom: (width: 9, height: 9, mines: 30), no_guess: false), chess: (computer: false)"
    settings = f"reduced_motion: true, interface_size: 75, {short}, memory: (pairs: 3), rps: (points_to_win: 2)"
    with Window(parlour, folder / "played", settings) as window:
        print(f"Private memory at the start: {window.megabytes():.1f} MB")
        # Without a GPU, a smaller window plays sooner. It is measured at its usual size.
        window.resize(640, 400)
        for played in range(1, GAMES + 1):
            play(window, played % 5)
            if played % 100 == 0 or played == 25:
                window.resize(1120, 720)
                print(f"  after {played} games: {window.megabytes():.1f} MB")
                window.resize(640, 400)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, frames, idle, memory)}
    with tempfile.TemporaryDirectory() as scratch:
        # Both programs start without the user's settings, caches and desktop services.
        os.environ.update(XDG_CACHE_HOME=scratch, XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch, NO_AT_BRIDGE="1")
        os.environ.update(DBUS_SESSION_BUS_ADDRESS="disabled:")
        own = Desktop(Path(scratch))
        try:
            for name in sys.argv[2:] or parts:
                parts[name](sys.argv[1], own, Path(scratch))
        finally:
            own.server.terminate()
