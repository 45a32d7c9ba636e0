"""Times a first sync of 10,000 results, up from one device and down to another, through a server on loopback."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RESULTS = 10_000
PADDING = [[1000 + step, 0, {"open": step}] for step in range(250)]
FIXTURES = Path(__file__).parents[2] / "tests/fixtures"


def backup() -> str:
    """Copies of the fixtures' games of every kind. Each record is padded to the size of an Expert win's."""
    games = [game for file in FIXTURES.glob("*/backup.json") for game in json.loads(file.read_text())["results"]]
    copies = (games[number % len(games)] | {"id": f"{number:032x}", "finished": number} for number in range(RESULTS))
    results = [
        game | {"players": ["PLAYER", *game["players"][1:]], "record": game["record"] | {"padding": PADDING}}
        for game in copies
    ]
    return json.dumps({"parlour_scores": 1, "results": results})


def measure(parlour: str, folder: Path) -> None:
    def run(device: str, *words: str, text: str = "") -> str:
        command = [parlour, "--data-dir", str(folder / device), *words]
        return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout

    def timed_sync(device: str) -> float:
        began = time.perf_counter()
        run(device, "account", "sync")
        return time.perf_counter() - began

    serve = [parlour, "serve", "--listen", "127.0.0.1:0", "--db", str(folder / "server.db")]
    with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            url, file = json.loads(server.stderr.readline())["url"], backup()
            run("first", "scores", "import", "-", text=file)
            key = run("first", "account", "new", "bench", "--server", url)
            run("second", "account", "login", "bench", "--server", url, text=key)
            up, down, again = timed_sync("first"), timed_sync("second"), timed_sync("second")
            arrived = len(json.loads(run("second", "scores", "export"))["results"])
        finally:
            server.kill()
    print(
        f"A first sync of {RESULTS} results ({len(file) / 1e6:.0f} MB) on SQLite: {up:.2f} s up and {down:.2f} s down, "
        f"and {arrived} arrived; with nothing new, {again:.2f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], Path(scratch))
