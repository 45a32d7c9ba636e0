"""Games between chess engines, for the benchmarks."""

import math
import os
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeVar

import chess
import chess.engine

SECONDS, INCREMENT = 5.0, 0.05
# A game is over once both engines have said, for this many plies, that one side leads by this many centipawns.
DECIDED_PLIES, DECIDED_SCORE = 6, 600
T = TypeVar("T")


@dataclass
class Player:
    command: list[str]
    options: dict[str, int | bool] = field(default_factory=dict)
    # The nodes for each move of a game without a clock.
    nodes: int | None = None

    def start(self) -> chess.engine.SimpleEngine:
        engine = chess.engine.SimpleEngine.popen_uci(self.command, timeout=60)
        engine.configure(self.options)
        return engine


@dataclass
class Game:
    board: chess.Board
    white_score: float
    lost_on_time: chess.Color | None = None


def level(parlour: str, number: int) -> Player:
    return Player([parlour, "uci"], {"Level": number})


def on_all_cores(work: Callable[[int], T], count: int) -> list[T]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, range(count)))


def margin(values: Sequence[float]) -> float:
    """Half the width of the 95% confidence interval of the values' mean."""
    return 1.96 * statistics.pstdev(values) / math.sqrt(len(values))


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}, {statistics.mean(hits):.1%} ± {margin(hits):.1%}"


def play(
    white: Player, black: Player, opening: Sequence[chess.Move] = (), timed: bool = False, adjudicate: bool = False, plies: int = 1000
) -> Game:
    """An illegal move raises an error."""
    board, clocks, scores = chess.Board(), [SECONDS, SECONDS], []
    for move in opening:
        board.push(move)
    with ExitStack() as stack:
        players = [black, white]
        engines = [stack.enter_context(player.start()) for player in players]
        for engine in engines:
            engine.ping()
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves() or board.ply() >= plies):
            limit = chess.engine.Limit(nodes=players[board.turn].nodes)
            if timed:
                limit = chess.engine.Limit(white_clock=clocks[1], black_clock=clocks[0], white_inc=INCREMENT, black_inc=INCREMENT)
            began = time.perf_counter()
            answer = engines[board.turn].play(board, limit, info=chess.engine.INFO_SCORE if adjudicate else chess.engine.INFO_NONE)
            clocks[board.turn] -= time.perf_counter() - began
            if timed and clocks[board.turn] < 0:
                return Game(board, float(not board.turn), board.turn)
            clocks[board.turn] += INCREMENT
            assert answer.move
            board.push(answer.move)
            scores.append(answer.info["score"].white().score(mate_score=9999) if "score" in answer.info else 0)
            latest = scores[-DECIDED_PLIES:]
            if min(latest) >= DECIDED_SCORE or max(latest) <= -DECIDED_SCORE:
                return Game(board, float(latest[0] > 0))
    return Game(board, float(not board.turn) if board.is_checkmate() else 0.5)
