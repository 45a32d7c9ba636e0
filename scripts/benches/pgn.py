"""Times `parlour pgn check` beside `pgn-extract -r` on several kinds of file, and has python-chess read what we export."""

import io
import random
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path
from typing import NamedTuple

import chess
import chess.pgn

DISTINCT_GAMES = 500
FILE_BYTES = 30_000_000
RUNS = 5
FIXTURES = Path("tests/fixtures/pgn")
REMARKS = [
    "The only move.",
    "Grünfeld preferred to castle first, and later games suggest that he was right.",
    "Black has to be careful now (see the note to move 12), since the knight has no good square left.",
]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def add_moves(node: chess.pgn.GameNode, plies: int, chance: random.Random, depth: int) -> None:
    """With a `depth` above 0 the moves get glyphs, comments, and variations down to that depth."""
    board = node.board()
    for _ in range(plies):
        if board.is_game_over():
            break
        parent, node = node, node.add_variation(chance.choice(list(board.legal_moves)))
        board.push(node.move)
        if depth and chance.random() < 0.2:
            node.nags.add(chance.choice([1, 2, 5, 6, 14, 16, 18]))
        if depth and chance.random() < 0.15:
            node.comment = chance.choice(REMARKS)
        if depth > 1 and chance.random() < 0.15:
            add_moves(parent, chance.randrange(1, 9), chance, depth - 1)


def random_games(depth: int) -> str:
    """Games of about 80 plies, with a database's usual tags, in lines of 80 characters."""
    chance, games = random.Random(1), []
    for number in range(DISTINCT_GAMES):
        game = chess.pgn.Game({"Event": "Open", "Site": "Oulu", "White": f"player{number}", "Black": f"rival{number}"})
        game.headers.update(Date="2025.03.01", Round="4", WhiteElo="1500", BlackElo="1520", ECO="A00")
        add_moves(game, chance.randrange(40, 120), chance, depth)
        game.headers["Result"] = game.end().board().result()
        tags, moves = game.accept(chess.pgn.StringExporter(columns=None)).split("\n\n")
        moves = textwrap.fill(moves.replace("( ", "(").replace(" )", ")"), 80, break_on_hyphens=False)
        games.append(f"{tags}\n\n{moves}\n\n")
    return "".join(games)


def kinds_of_file() -> dict[str, bytes]:
    plain, annotated = random_games(0), random_games(3)
    return {
        "1. e4": plain.encode(),
        "1.e4": re.sub(r"(\d\.) ", r"\1", plain).encode(),
        "CRLF": plain.replace("\n", "\r\n").encode(),
        "Lichess": (FIXTURES / "01_lichess_export.pgn").read_bytes() + b"\n",
        "Chess.com": (FIXTURES / "02_chesscom_clocks.pgn").read_bytes() + b"\n",
        "annotated": annotated.encode(),
        "annotated, 1.e4, CRLF, Windows-1252": re.sub(r"(\d\.+) ", r"\1", annotated).replace("\n", "\r\n").encode("cp1252"),
    }


def measure(command: list[str]) -> Cost:
    start = time.perf_counter()
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%U %S %M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return Cost(time.perf_counter() - start, user + system, kilobytes / 1024)


def compare(parlour: str, file: Path) -> tuple[Cost, Cost]:
    """The fastest of a few runs of each program, in turns."""
    ours, peer = [parlour, "pgn", "check", str(file)], ["pgn-extract", "-r", "--quiet", str(file)]
    runs = [(measure(ours), measure(peer)) for _ in range(RUNS)]
    return min(run[0] for run in runs), min(run[1] for run in runs)


def python_chess_complaints(parlour: str) -> tuple[int, int]:
    games = complaints = 0
    for file in sorted(FIXTURES.glob("*.pgn")):
        exported = subprocess.run([parlour, "pgn", "export", file], capture_output=True, check=False).stdout
        text = io.StringIO(exported.decode())
        while game := chess.pgn.read_game(text):
            games += 1
            complaints += len(game.errors)
    return games, complaints


def main(parlour: str, folder: Path) -> None:
    file, kinds, ratios = folder / "bench.pgn", kinds_of_file(), []
    for kind, games in kinds.items():
        file.write_bytes(games * (FILE_BYTES // len(games)))
        ours, peer = compare(parlour, file)
        ratios.append(peer.seconds / ours.seconds)
        print(
            f"{kind}: parlour {ours.seconds:.2f} s ({ours.processor_seconds:.2f} s of processor, {ours.megabytes:.0f} MB), "
            f"pgn-extract {peer.seconds:.2f} s ({peer.processor_seconds:.2f} s): {ratios[-1]:.1f} times as fast "
            f"({peer.processor_seconds / ours.processor_seconds:.1f} by processor time)"
        )
    print(f"the worst is {min(ratios):.1f} times as fast")

    one_line = b"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0 " * 1000
    for kind, games in {"1. e4": kinds["1. e4"], "tagless, on one line": one_line}.items():
        costs = []
        for size in (FILE_BYTES // 3, 10 * FILE_BYTES // 3):
            file.write_bytes(games * (size // len(games)))
            costs.append(min(measure([parlour, "pgn", "check", str(file)]) for _ in range(3)))
        small, large = costs
        print(
            f"{kind}: ten times the games take {large.seconds / small.seconds:.1f} times as long, "
            f"in {large.megabytes:.0f} MB against {small.megabytes:.0f}"
        )
    file.unlink()
    print("python-chess read {} exported games with {} complaints".format(*python_chess_complaints(parlour)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
