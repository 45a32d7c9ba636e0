"""Measures the review against Lichess's formulas over Stockfish's scores."""

import json
import math
import statistics
import subprocess
import time

import chess
import chess.engine
import chess.pgn
from chess_games import Player, level, margin, on_all_cores, play, share

GAMES = 20
NODES = 200_000
MAX_PLIES = 110


def sample_game(parlour: str, number: int) -> chess.Board:
    """Half are between our levels 2 to 9, and half between one of those and a weakened Stockfish."""
    ours = 2 + number // 2 * 7 // 9
    weakened = Player(["stockfish"], {"Skill Level": max(0, 2 * ours - 10)}, nodes=200 * ours)
    return play(level(parlour, ours), weakened if number % 2 else level(parlour, ours), plies=MAX_PLIES).board


def stockfish_scores(board: chess.Board) -> list[int]:
    """White's centipawns at the start and after each move, held within ten pawns."""
    game = chess.pgn.Game.from_board(board)
    with Player(["stockfish"]).start() as stockfish:
        infos = [stockfish.analyse(node.board(), chess.engine.Limit(nodes=NODES)) for node in [game, *game.mainline()]]
    return [max(-1000, min(1000, info["score"].white().score(mate_score=9999))) for info in infos]


def chances(scores: list[int]) -> list[float]:
    return [100 / (1 + math.exp(-0.00368208 * score)) for score in scores]


def drops(scores: list[int]) -> list[float]:
    """The points of winning chance that each move gives away."""
    pairs = zip(chances(scores), chances(scores[1:]))
    return [max(0.0, (before - after) * (-1) ** ply) for ply, (before, after) in enumerate(pairs)]


def accuracies(scores: list[int]) -> list[float]:
    """White's and Black's."""
    each = [max(0.0, min(100.0, 103.1668 * math.exp(-0.043544 * drop) - 2.1669)) for drop in drops(scores)]
    width = max(2, min(8, len(each) // 10))
    windows = [chances(scores)[max(0, ply + 2 - width) :][:width] for ply in range(len(each))]
    weights = [max(0.5, min(12.0, statistics.pstdev(window))) for window in windows]
    means = [statistics.fmean(each[side::2], weights[side::2]) for side in (0, 1)]
    return [(means[side] + statistics.harmonic_mean([max(1.0, value) for value in each[side::2]])) / 2 for side in (0, 1)]


def our_review(parlour: str, board: chess.Board) -> tuple[dict, float]:
    """The review as JSON, and the seconds that it took."""
    text, began = str(chess.pgn.Game.from_board(board)), time.perf_counter()
    done = subprocess.run([parlour, "pgn", "review", "-", "--json"], input=text, capture_output=True, text=True, check=True)
    return json.loads(done.stdout), time.perf_counter() - began


def print_scale(reviews: list[dict], references: list[list[int]]) -> None:
    """If the two medians of a band are far apart, the knots in `engine/scale.rs` need moving."""
    moves = [pair for review, scores in zip(reviews, references) for pair in zip(review["moves"], scores[1:])]
    pairs = [(100 * float(move["eval"]), score) for move, score in moves if "#" not in move["eval"]]
    for low, high in ((30, 150), (150, 300), (300, 500), (500, 700), (700, 1000)):
        band = [(abs(ours), theirs if ours > 0 else -theirs) for ours, theirs in pairs if low <= abs(ours) < high]
        ours, theirs = (statistics.median(scores) for scores in zip(*band))
        print(f"  where we say {ours:.0f} centipawns, Stockfish says {theirs:.0f} (medians of {len(band)})")


def review(parlour: str) -> None:
    boards = on_all_cores(lambda number: sample_game(parlour, number), GAMES)
    references = on_all_cores(lambda number: stockfish_scores(boards[number]), GAMES)
    reviews, seconds = zip(*(our_review(parlour, board) for board in boards))

    theirs = [accuracy for scores in references for accuracy in accuracies(scores)]
    ours = [review["accuracy"][side] for review in reviews for side in ("white", "black")]
    errors = [own - other for own, other in zip(ours, theirs)]
    sizes = [abs(error) for error in errors]
    print(f"{len(errors)} accuracies from {min(theirs):.0f} to {max(theirs):.0f}, in {GAMES} games, against Stockfish at {NODES:,} nodes:")
    print(f"  {statistics.mean(sizes):.2f} ± {margin(sizes):.2f} points apart, {max(sizes):.1f} at worst")
    print(f"  a bias of {statistics.mean(errors):+.2f} ± {margin(errors):.2f}")
    print_scale(list(reviews), references)

    moves = [(move["verdict"], drop) for review, scores in zip(reviews, references) for move, drop in zip(review["moves"], drops(scores))]
    print("Stockfish's blunders marked as a mistake or worse:", share([ours in ("mistake", "blunder") for ours, drop in moves if drop >= 15]))
    per_game = [81 * time / (board.ply() + 1) for time, board in zip(seconds, boards) if board.ply() >= 40]
    print(f"40 moves take {statistics.mean(per_game):.1f} s, and {max(per_game):.1f} s at worst")
