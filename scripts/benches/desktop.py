"""An X server of the benchmark's own, and Parlour's window on it, played with xdotool."""

import json
import mmap
import os
import subprocess
import time
from pathlib import Path
from typing import Any

Frame = dict[str, Any]


class Desktop:
    """Xvfb, whose screen can be read from a file."""

    def __init__(self, folder: Path) -> None:
        arguments = ["-displayfd", "1", "-screen", "0", "1120x720x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(["Xvfb", *arguments, "-fbdir", folder], stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(DISPLAY=f":{self.server.stdout.readline().strip()}", WINIT_X11_SCALE_FACTOR="1")
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def sample(self) -> bytes:
        """The green channel of about 3,000 pixels from all over the screen."""
        return self.screen[-1120 * 720 * 4 + 1 :: 4 * 257]


def xdotool(words: str) -> None:
    subprocess.run(["xdotool", *words.split()], check=True)


class Window:
    """The running program. `frames` are the probe's, since the list was last emptied."""

    def __init__(self, parlour: str, folder: Path, settings: str = "") -> None:
        folder.mkdir(exist_ok=True)
        (folder / "settings.ron").write_text(f'(language: "en", {settings})')
        probe = folder / "probe.jsonl"
        probe.write_text("")
        self.probe, self.unread = probe.open(), ""
        self.frames: list[Frame] = []
        self.latest: Frame = {"seen": []}
        environment = os.environ | {"PARLOUR_PROBE": str(probe), "PARLOUR_DATA_DIR": str(folder)}
        self.process = subprocess.Popen([parlour], env=environment, stderr=subprocess.DEVNULL)
        self.until("Settings")
        xdotool("search --sync --name ^Parlour windowmove 0 0 windowfocus")
        self.rest(1)

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def read(self) -> int:
        """Reads the new frames, and returns their count."""
        *lines, self.unread = (self.unread + self.probe.read()).split("\n")
        self.frames += map(json.loads, lines)
        self.latest = self.frames[-1] if lines else self.latest
        return len(lines)

    def rest(self, quiet: float = 0.35) -> None:
        """Waits until no frame has come for a while. It sleeps meanwhile, to leave the cores to the game."""
        size = -1
        while size != (size := os.fstat(self.probe.fileno()).st_size):
            time.sleep(quiet)
        self.read()

    def until(self, words: str) -> None:
        deadline = time.time() + 30
        while not shows(self.latest, words):
            if time.time() > deadline:
                raise TimeoutError(f"no {words!r} among {[seen['name'] for seen in self.latest['seen']]}")
            time.sleep(0.01)
            self.read()

    def point(self, name: str) -> str:
        """The words that take the pointer to a control or cell; `Play#2` is the second of its name."""
        name, _, nth = name.partition("#")
        found = [seen for seen in self.latest["seen"] if seen["name"] == name and seen["kind"] != "text"]
        left, top, width, height = found[int(nth or 1) - 1]["rect"]
        return f"mousemove {left + width / 2:.0f} {top + height / 2:.0f}"

    def press(self, *names: str) -> None:
        xdotool(" ".join(f"{self.point(name)} mousedown 1 mouseup 1" for name in names))

    def resize(self, width: int, height: int) -> None:
        xdotool(f"search --name ^Parlour windowsize {width} {height}")
        self.rest(1)

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """The memory that it has written to and shares with no other process."""
        lines = Path(f"/proc/{self.process.pid}/smaps_rollup").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("Private_Dirty")) * 1024 / 1e6


def shows(frame: Frame, words: str) -> bool:
    """Whether some `NAME=VALUE;` on screen has these words in it; with a minus before them, whether none has."""
    found = any(words.removeprefix("-") in f"{seen['name']}={seen['value']};" for seen in frame["seen"])
    return found != words.startswith("-")
