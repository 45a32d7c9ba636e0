"""Times no-guess dealing beside Simon Tatham's Mines, and the analysis of positions from played Expert games."""

import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

BOARDS = [(30, 16, 99), (32, 32, 300), (30, 16, 170)]
LEVELS = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)]
DEALS = 100
GAMES = 1000

Cell = tuple[int, int]


def around(x: int, y: int) -> Iterator[Cell]:
    return ((x + right, y + down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down)


def percentile(times: list[float], share: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[share - 1]


def deal(parlour: str, width: int, height: int, mines: int, *more: str) -> tuple[list[set[Cell]], list[float]]:
    size = ["--width", str(width), "--height", str(height), "--mines", str(mines), "--first", f"{width // 2},{height // 2}"]
    command = [parlour, "mines", "generate", *size, "--seed", "1", "--count", str(DEALS), "--timings", *more]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    blocks = [block.split() for block in done.stdout.strip().split("\n\n")]
    layouts = [{(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "*"} for rows in blocks]
    return layouts, [float(line) for line in done.stderr.split()]


def bunching(layouts: list[set[Cell]]) -> float:
    """How many mines touch the average mine."""
    return statistics.mean(sum(cell in mines for cell in around(*mine)) for mines in layouts for mine in mines)


def dealing(parlour: str) -> None:
    for width, height, mines in BOARDS:
        command = ["sgt-mines", "--time-generation", "--generate", str(DEALS), f"{width}x{height}n{mines}#1"]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        theirs = [1000 * float(seconds) for seconds in re.findall(r": ([\d.]+)$", printed, re.MULTILINE)]
        layouts, ours = deal(parlour, width, height, mines, "--no-guess")
        print(f"{width}x{height}/{mines}, {DEALS} no-guess boards")
        for name, share in (("median", 50), ("95th percentile", 95)):
            us, them = percentile(ours, share), percentile(theirs, share)
            print(f"  {name}: {us:.2f} ms, sgt-mines {them:.2f} ms, {them / us:.1f} times as fast")
        classic = bunching(deal(parlour, width, height, mines)[0])
        print(f"  mines that touch a mine: {bunching(layouts):.2f}, on classic boards {classic:.2f}")


def grading(parlour: str) -> None:
    for width, height, mines in LEVELS:
        for grade in ("easy", "medium", "hard"):
            layouts, times = deal(parlour, width, height, mines, "--no-guess", "--logic", grade)
            figures = f"median {percentile(times, 50):.2f} ms, 95th percentile {percentile(times, 95):.2f} ms"
            print(f"{width}x{height}/{mines}, {DEALS} {grade} boards: {figures}, mines that touch a mine {bunching(layouts):.2f}")


def analysing(parlour: str) -> None:
    chance, times = random.Random(1), []
    cells = [(x, y) for y in range(16) for x in range(30)]
    command = [parlour, "mines", "analyse", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
        assert solver.stdin and solver.stdout
        for _ in range(GAMES):
            mines, signs, clicks = set(chance.sample(cells[1:], 99)), dict.fromkeys(cells, "#"), [(0, 0)]
            while clicks and not mines.intersection(clicks):
                while clicks:
                    if signs.get(cell := clicks.pop()) == "#":
                        signs[cell] = str(sum(other in mines for other in around(*cell)))
                        clicks.extend(around(*cell) if signs[cell] == "0" else [])
                position = "mines 99\n" + re.sub("(.{30})", "\\1\n", "".join(signs.values()))
                began = time.perf_counter()
                print(position, file=solver.stdin, flush=True)
                line = solver.stdout.readline()
                times.append(1000 * (time.perf_counter() - began))
                answer = json.loads(line)
                clicks = [(x, y) for x, y in answer["safe"] or filter(None, [answer["best"]])]
    figures = f"median {percentile(times, 50):.2f} ms, 99th percentile {percentile(times, 99):.2f} ms, longest {max(times):.0f} ms"
    print(f"{len(times)} positions of {GAMES} Expert games, through a pipe: {figures}")


if __name__ == "__main__":
    dealing(sys.argv[1])
    grading(sys.argv[1])
    analysing(sys.argv[1])
