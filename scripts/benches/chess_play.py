"""Measures the chess engine: its speed, its strength and its levels by matches, and how it opens."""

import logging
import os
import random
import statistics
import subprocess
import sys

import chess
import chess.engine
from chess_coach import explanations, puzzles
from chess_games import INCREMENT, SECONDS, Player, level, margin, on_all_cores, play, share
from chess_review import review

GAMES = int(os.environ.get("GAMES", "100"))
# A game of the top levels takes up to a minute, so they play fewer.
FEWER_GAMES = {10: GAMES * 3 // 5, 11: GAMES * 3 // 10, 12: GAMES // 5}
# The replies that have a body of theory, and that strong players use.
ESTABLISHED = {"e4": "e5 c5 e6 c6 d5 d6 g6 Nf6", "d4": "d5 Nf6 e6 f5 d6 g6 c5 c6"}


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


def match(
    title: str, ours: Player, theirs: Player, book: list[list[chess.Move]], timed: bool = False, adjudicate: bool = False
) -> None:
    """Each opening is played with both colours."""

    def game(number: int) -> tuple[float, bool, bool]:
        white = number % 2 == 0
        played = play(*((ours, theirs) if white else (theirs, ours)), book[number // 2], timed, adjudicate)
        score = played.white_score if white else 1 - played.white_score
        return score, played.lost_on_time == white, played.lost_on_time == (not white)

    scores, our_flags, their_flags = zip(*on_all_cores(game, 2 * len(book)))
    tally = f"+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}"
    flags = f"; lost on time: {sum(our_flags)}, and the opponent {sum(their_flags)}" if timed else ""
    print(f"{title}: {statistics.mean(scores):.1%} ± {margin(scores):.1%} of {len(scores)} games ({tally}){flags}", flush=True)


def strength(parlour: str) -> None:
    # With its own Move Overhead, Ethereal plays at depth 1 on so short a clock.
    ethereal = Player(["ethereal-chess"], {"MoveOverhead": 10})
    # Ethereal confirms the option with a line that python-chess would log a warning for.
    logging.getLogger("chess.engine").setLevel(logging.ERROR)
    with ethereal.start() as engine:
        title = f"against {engine.id['name']}, {SECONDS:g} s + {INCREMENT} s"
    match(title, level(parlour, 0), ethereal, openings(GAMES // 2), timed=True, adjudicate=True)


def levels(parlour: str) -> None:
    """The levels open from their own books."""
    match("level 1 against a beginner", level(parlour, 1), Player([sys.executable, __file__, "beginner"]), [[]] * (GAMES // 2))
    for number in range(2, 13):
        book: list[list[chess.Move]] = [[]] * (FEWER_GAMES.get(number, GAMES) // 2)
        match(f"level {number} against {number - 1}", level(parlour, number), level(parlour, number - 1), book, adjudicate=number > 8)


def is_developed(game: chess.Board, side: chess.Color) -> bool:
    """Whether the side has castled, and three of its four minor pieces have moved."""
    board, has_castled = chess.Board(), False
    at_home = board.pieces(chess.KNIGHT, side) | board.pieces(chess.BISHOP, side)
    for move in game.move_stack:
        if board.turn == side:
            has_castled |= board.is_castling(move)
            at_home.discard(move.from_square)
        board.push(move)
    # A piece that has gone back is not out.
    back_rank = chess.BB_RANK_1 if side else chess.BB_RANK_8
    on_back_rank = (board.pieces(chess.KNIGHT, side) | board.pieces(chess.BISHOP, side)) & back_rank
    return has_castled and len(at_home | on_back_rank) <= 1


def habits(parlour: str) -> None:
    """The games are against a weakened Stockfish, which soon leaves the book."""
    opponent = Player(["stockfish"], {"Skill Level": 3}, nodes=1000)
    for number in range(4, 9):
        replies = []
        with level(parlour, number).start() as engine:
            for first, established in ESTABLISHED.items():
                board = chess.Board()
                board.push_san(first)
                moves = [engine.play(board, chess.engine.Limit()).move for _ in range(GAMES)]
                replies += [move is not None and board.san(move) in established.split() for move in moves]

        def game(index: int, ours: Player = level(parlour, number)) -> bool:
            white = index % 2 == 0
            return is_developed(play(*((ours, opponent) if white else (opponent, ours)), plies=24).board, white)

        print(f"level {number}: established replies {share(replies)}; developed by move 12 {share(on_all_cores(game, GAMES))}", flush=True)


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
        parts = {"speed": speed, "strength": strength, "levels": levels, "habits": habits, "review": review}
        parts |= {"coach": explanations, "puzzles": puzzles}
        for part in sys.argv[2:] or parts:
            parts[part](sys.argv[1])
