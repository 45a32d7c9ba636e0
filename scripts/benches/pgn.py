"""Times `parlour pgn check` beside `pgn-extract -r`, and has python-chess read what we export."""

import io
import random
import subprocess
import sys
import time
from pathlib import Path

import chess
import chess.pgn

DISTINCT_GAMES = 1000
RUNS = 3


def random_game(chance: random.Random, number: int) -> str:
    """A game of about 80 plies with a site's usual tags; every fifth has a clock on each move."""
    game = chess.pgn.Game({"Event": "Rated blitz", "White": f"player{number}", "Black": f"rival{number}"})
    game.headers.update(Date="2025.03.01", WhiteElo="1500", BlackElo="1520", TimeControl="300+3", ECO="A00")
    board = game.board()
    node: chess.pgn.GameNode = game
    for ply in range(chance.randrange(40, 120)):
        if board.is_game_over():
            break
        node = node.add_variation(chance.choice(list(board.legal_moves)))
        board.push(node.move)
        if number % 5 == 0:
            node.set_clock(300 - 2 * ply)
    game.headers["Result"] = board.result()
    return game.accept(chess.pgn.StringExporter()) + "\n\n"


def measure(command: list[str]) -> tuple[float, float]:
    """The best time of a few runs in seconds, and the peak memory in MB."""
    times, peak = [], 0.0
    for _ in range(RUNS):
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
        times.append(time.perf_counter() - start)
        peak = max(peak, int(done.stderr.split()[-1]) / 1024)
    return min(times), peak


def python_chess_complaints(parlour: str) -> tuple[int, int]:
    games = complaints = 0
    for file in sorted(Path("tests/fixtures/pgn").glob("*.pgn")):
        exported = subprocess.run([parlour, "pgn", "export", file], capture_output=True, check=False).stdout
        text = io.StringIO(exported.decode())
        while game := chess.pgn.read_game(text):
            games += 1
            complaints += len(game.errors)
    return games, complaints


def main(parlour: str, folder: Path) -> None:
    chance = random.Random(1)
    games = "".join(random_game(chance, number) for number in range(DISTINCT_GAMES))
    ours = {}
    for count in (10_000, 100_000):
        file = folder / f"bench-{count}.pgn"
        file.write_text(games * (count // DISTINCT_GAMES))
        ours[count], memory = measure([parlour, "pgn", "check", str(file)])
        peer, peer_memory = measure(["pgn-extract", "-r", "--quiet", str(file)])
        print(
            f"{count:>7} games, {file.stat().st_size / 1e6:.0f} MB: parlour {ours[count]:.2f} s in {memory:.0f} MB, "
            f"pgn-extract {peer:.2f} s in {peer_memory:.0f} MB: {peer / ours[count]:.1f} times as fast"
        )
    print(f"ten times the games take {ours[100_000] / ours[10_000]:.1f} times as long")
    print("python-chess read {} exported games with {} complaints".format(*python_chess_complaints(parlour)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
