"""Measures the time and the peak memory of importing and exporting a large backup."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import IO, Any

DISTINCT_RECORDS = 100


def record(chance: random.Random) -> dict[str, Any]:
    """A record with the size and shape of an Expert win's."""
    start = {"start": {"cell": 200, "mines": sorted(chance.sample(range(480), 99))}}
    actions = [[0, 0, start]]
    for number in range(1, chance.randrange(200, 400)):
        actions.append([400 * number, 0, {chance.choice(["open", "flag", "chord"]): chance.randrange(480)}])
    setup = {"width": 30, "height": 16, "mines": 99}
    return {"version": 2, "setup": setup, "players": ["Väinö"], "elapsed": actions[-1][0], "actions": actions}


def write_backup(file: Path, count: int, separator: str) -> None:
    chance = random.Random(1)
    records = [record(chance) for _ in range(DISTINCT_RECORDS)]
    with file.open("w", encoding="utf-8") as out:
        out.write('{"parlour_scores":1,"results":[')
        for number in range(count):
            result = {"id": f"{chance.getrandbits(128):032x}", "game": "mines", "finished": 1_700_000_000_000 + number}
            result |= {"players": ["Väinö"], "millis": 90_000, "level": "expert", "outcomes": ["won"], "moves": 210}
            result |= {"ranked": True, "details": {"bbbv": 170}, "record": records[number % DISTINCT_RECORDS]}
            out.write((separator if number else "") + json.dumps(result, separators=(",", ":"), ensure_ascii=False))
        out.write("]}")


def measure(command: list[str | Path], out: IO[bytes] | int) -> str:
    done = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], stdout=out, stderr=subprocess.PIPE, check=True)
    seconds, kilobytes = done.stderr.split()[-2:]
    return f"{float(seconds):.1f} s and {int(kilobytes) / 1024:.0f} MB"


def main(parlour: str, cache: Path) -> None:
    for count, separator, layout in [(10_000, ",\n", "a result a line"), (100_000, ",", "all on one line")]:
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            backup, exported = Path(folder, "in.json"), Path(folder, "out.json")
            write_backup(backup, count, separator)
            scores: list[str | Path] = [parlour, "--data-dir", folder, "scores"]
            importing = measure([*scores, "import", backup], subprocess.DEVNULL)
            with exported.open("wb") as out:
                exporting = measure([*scores, "export"], out)
            with exported.open("rb") as lines:
                assert sum(1 for _ in lines) == count + 2, "the export lacks results"
            megabytes = backup.stat().st_size >> 20
            print(f"{count} results, {megabytes} MB, {layout}: import {importing}; export {exporting}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
