"""Measures the chess engine: its strength and its levels by matches, and its reviews against Stockfish's."""

import io
import json
import math
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeVar

import chess
import chess.engine
import chess.pgn

SECONDS, INCREMENT = 5.0, 0.05
GAMES = int(os.environ.get("GAMES", "100"))
REVIEWED = 20
T = TypeVar("T")


@dataclass
class Player:
    command: list[str]
    options: dict[str, int | bool] = field(default_factory=dict)

    def start(self) -> chess.engine.SimpleEngine:
        engine = chess.engine.SimpleEngine.popen_uci(self.command, timeout=60)
        engine.configure(self.options)
        return engine


def on_all_cores(work: Callable[[int], T], count: int) -> list[T]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, range(count)))


def openings(count: int) -> list[list[chess.Move]]:
    """Different openings of four moves, each move being one of those that Stockfish finds near the best."""
    chance, found = random.Random(1), []
    with Player(["stockfish"]).start() as stockfish:
        while len(found) < count:
            board = chess.Board()
            for _ in range(8):
                lines = stockfish.analyse(board, chess.engine.Limit(depth=6), multipv=5)
                scores = [line["score"].relative.score(mate_score=9999) for line in lines]
                board.push(chance.choice([line["pv"][0] for line, score in zip(lines, scores) if score > scores[0] - 30]))
            if board.move_stack not in found:
                found.append(board.move_stack)
    return found


def play(white: Player, black: Player, opening: list[chess.Move], timed: bool) -> tuple[chess.Board, float, chess.Color | None]:
    """The game, White's score, and the side that lost on time, if one did. An illegal move raises an error."""
    board, clocks = chess.Board(), [SECONDS, SECONDS]
    for move in opening:
        board.push(move)
    with ExitStack() as stack:
        engines = [stack.enter_context(player.start()) for player in (black, white)]
        for engine in engines:
            engine.ping()
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            limit = chess.engine.Limit(white_clock=clocks[1], black_clock=clocks[0], white_inc=INCREMENT, black_inc=INCREMENT)
            began = time.perf_counter()
            move = engines[board.turn].play(board, limit if timed else chess.engine.Limit()).move
            clocks[board.turn] -= time.perf_counter() - began
            if timed and clocks[board.turn] < 0:
                return board, float(not board.turn), board.turn
            clocks[board.turn] += INCREMENT
            assert move
            board.push(move)
    return board, float(not board.turn) if board.is_checkmate() else 0.5, None


def match(title: str, ours: Player, theirs: Player, book: list[list[chess.Move]], timed: bool = False) -> None:
    def game(number: int) -> tuple[float, bool, bool]:
        white = number % 2 == 0
        _, score, flagged = play(*((ours, theirs) if white else (theirs, ours)), book[number // 2], timed)
        return score if white else 1 - score, flagged == white, flagged == (not white)

    scores, our_flags, their_flags = zip(*on_all_cores(game, 2 * len(book)))
    mean = sum(scores) / len(scores)
    margin = 1.96 * math.sqrt(sum((score - mean) ** 2 for score in scores)) / len(scores)
    tally = f"+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}"
    flags = f"; lost on time: {sum(our_flags)}, and the opponent {sum(their_flags)}" if timed else ""
    print(f"{title}: {mean:.1%} ± {margin:.1%} of {len(scores)} games ({tally}), no illegal move{flags}", flush=True)


def level(parlour: str, number: int) -> Player:
    return Player([parlour, "uci"], {"Level": number})


def strength(parlour: str) -> None:
    stockfish = Player(["stockfish"], {"UCI_LimitStrength": True, "UCI_Elo": 2500, "Threads": 1})
    with stockfish.start() as engine:
        title = f"against {engine.id['name']} at UCI_Elo 2500, {SECONDS:g} s + {INCREMENT} s"
    match(title, level(parlour, 0), stockfish, openings(GAMES // 2), timed=True)


def levels(parlour: str) -> None:
    book = openings(GAMES // 2)
    match("level 1 against a beginner", level(parlour, 1), Player([sys.executable, __file__, "beginner"]), book)
    for number in range(2, 9):
        match(f"level {number} against {number - 1}", level(parlour, number), level(parlour, number - 1), book)


def beginner() -> None:
    """Stands in for a child who knows the moves: it mates or takes the biggest piece if it can, and else moves at random."""
    board = chess.Board()

    def appeal(move: chess.Move) -> float:
        taken = (board.piece_type_at(move.to_square) or 0) + (move.promotion or 0)
        board.push(move)
        mates = board.is_checkmate()
        board.pop()
        return 100 * mates + taken + random.random()

    for words in map(str.split, sys.stdin):
        if words[0] == "position":
            board.reset()
            for move in words[3:]:
                board.push_uci(move)
        elif words[0] == "go":
            print("bestmove", max(board.legal_moves, key=appeal), flush=True)
        elif words[0] == "quit":
            return
        elif words[0] in ("uci", "isready"):
            print("uciok" if words[0] == "uci" else "readyok", flush=True)


def drops(game: chess.pgn.Game) -> list[float]:
    """The points of winning chance that each move gives away, by Stockfish at depth 16."""
    with Player(["stockfish"]).start() as stockfish:
        infos = [stockfish.analyse(node.board(), chess.engine.Limit(depth=16)) for node in [game, *game.mainline()]]
    scores = [max(-1000, min(1000, info["score"].white().score(mate_score=9999))) for info in infos]
    chances = [100 / (1 + math.exp(-0.00368208 * score)) for score in scores]
    return [(before - after) * (-1) ** ply for ply, (before, after) in enumerate(zip(chances, chances[1:]))]


def review(parlour: str) -> None:
    book = openings(REVIEWED)

    def judge(number: int) -> tuple[list[tuple[str | None, float]], float]:
        board, _, _ = play(level(parlour, 4 + number % 2), level(parlour, 5 - number // 2 % 2), book[number], timed=False)
        text, began = str(chess.pgn.Game.from_board(board)), time.perf_counter()
        done = subprocess.run([parlour, "pgn", "review", "-", "--json"], input=text, capture_output=True, text=True, check=True)
        seconds, game = time.perf_counter() - began, chess.pgn.read_game(io.StringIO(text))
        assert game
        return list(zip((move["verdict"] for move in json.loads(done.stdout)["moves"]), drops(game))), seconds

    games = on_all_cores(judge, REVIEWED)
    moves = [move for judged, _ in games for move in judged]
    caught = [verdict in ("mistake", "blunder") for verdict, drop in moves if drop >= 15]
    fine = [drop < 5 for verdict, drop in moves if verdict == "blunder"]
    for title, hits in (("Stockfish's blunders marked as a mistake or worse", caught), ("our blunders that Stockfish finds fine", fine)):
        share = sum(hits) / len(hits)
        print(f"{title}: {sum(hits)} of {len(hits)}, {share:.1%} ± {1.96 * math.sqrt(share * (1 - share) / len(hits)):.1%}")
    print(f"{REVIEWED} games of {len(moves)} plies in all; 40 moves take {80 * sum(seconds for _, seconds in games) / len(moves):.1f} s")


def speed(parlour: str) -> None:
    boards, nodes = [chess.Board() for _ in range(5)], 2_000_000
    for board, opening in zip(boards, openings(len(boards))):
        for move in opening:
            board.push(move)
    with level(parlour, 0).start() as engine:
        speeds = [engine.analyse(board, chess.engine.Limit(nodes=nodes), game=object())["nps"] for board in boards]
    print(f"native: {sum(speeds) / len(speeds):,.0f} nodes a second", flush=True)
    subprocess.run(["node", "web/e2e/bench-engine.js", str(nodes), *(board.fen() for board in boards)], check=True)


if __name__ == "__main__":
    if sys.argv[1] == "beginner":
        beginner()
    else:
        for part in sys.argv[2:] or ["speed", "strength", "levels", "review"]:
            {"speed": speed, "strength": strength, "levels": levels, "review": review}[part](sys.argv[1])
