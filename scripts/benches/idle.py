"""Counts the frames and the processor time of a window in which nothing moves. Runs on an X server."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECONDS = 20


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def watch(parlour: str, title: str, arguments: list[str], cell: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.json")
        environment = os.environ | {"PARLOUR_PROBE": str(probe), "PARLOUR_DATA_DIR": folder}
        game = subprocess.Popen([parlour, *arguments], env=environment, stderr=subprocess.DEVNULL)
        try:
            time.sleep(4)
            for seen in json.loads(probe.read_text())["seen"]:
                if seen["name"] == cell:
                    x, y = (str(int(corner + 5)) for corner in seen["rect"][:2])
                    subprocess.run(["xdotool", "mousemove", x, y, "click", "1"], check=True)
            time.sleep(3)
            frames, used = json.loads(probe.read_text())["frames"], processor_seconds(game.pid)
            time.sleep(SECONDS)
            frames, used = json.loads(probe.read_text())["frames"] - frames, processor_seconds(game.pid) - used
            print(f"{title}: {frames / SECONDS:.2f} frames a second, {100 * used / SECONDS:.2f}% of a core")
        finally:
            game.kill()


if __name__ == "__main__":
    watch(sys.argv[1], "home screen", [])
    watch(sys.argv[1], "Minesweeper with its clock running", ["play", "mines"], cell="4,4")
