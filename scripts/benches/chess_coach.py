"""Checks the coach's explanations by playing their lines, and a sample of the puzzles with Stockfish."""

import json
import os
import random
import subprocess

import chess
import chess.engine
from chess_games import Player, on_all_cores, share
from chess_review import GAMES, our_review, sample_game

PUZZLES = int(os.environ.get("PUZZLES", "200"))
NODES = 1_000_000
# In centipawns.
WINNING = 200
WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(WORTH[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def holds(before: chess.Board, move: dict, claim: dict) -> bool:
    """Whether the line ends in the mate, or with the material, that is claimed."""
    board = before.copy()
    if claim["from"] == "after":
        board.push_san(move["san"])
    winner = board.turn
    for san in claim["line"]:
        board.push_san(san)
    if claim["motif"] in ("mate", "mate-missed", "mate-allowed"):
        return board.is_checkmate() and board.turn != winner
    return 0 < claim["material"] == lead(board, winner) - lead(before, winner)


def explanations(parlour: str) -> None:
    checked, concrete = [], []
    for game in on_all_cores(lambda number: sample_game(parlour, number), GAMES):
        board = chess.Board()
        for move in our_review(parlour, game)[0]["moves"]:
            claim = move.get("why") or move.get("praise")
            if claim and claim["motif"] != "position":
                checked.append(holds(board, move, claim))
            if move["verdict"] == "blunder":
                concrete.append(claim["motif"] != "position")
            board.push_san(move["san"])
    print(f"in {GAMES} games, claims of mate or material that hold when played: {share(checked)}")
    print(f"blunders with a concrete motif: {share(concrete)}", flush=True)


def is_sound(puzzle: dict) -> bool:
    """Each of the solver's moves must be Stockfish's, and its second choice must not win. Any checkmate counts."""
    board = chess.Board(puzzle["fen"])
    with Player(["stockfish"]).start() as stockfish:
        for ply, uci in enumerate(puzzle["moves"]):
            before = board.copy()
            board.push_uci(uci)
            if ply % 2 == 0 and not board.is_checkmate():
                best, second = stockfish.analyse(before, chess.engine.Limit(nodes=NODES), multipv=2)
                if best["pv"][0].uci() != uci or second["score"].relative.score(mate_score=9999) >= WINNING:
                    print(f"  {puzzle['id']}: {uci} in {before.fen()}: {best['pv'][0]} {best['score'].relative}, then {second['score'].relative}")
                    return False
    return True


def puzzles(parlour: str) -> None:
    listed = subprocess.run([parlour, "puzzles", "list", "--json"], capture_output=True, text=True, check=True)
    every = [json.loads(line) for line in listed.stdout.splitlines()]
    print(f"{len(every)} puzzles, {sum(len(puzzle['moves']) > 1 for puzzle in every)} of them longer than one move")
    sample = random.Random(1).sample(every, PUZZLES)
    print(f"Stockfish at {NODES:,} nodes agrees, and finds no second win:", share(on_all_cores(lambda index: is_sound(sample[index]), PUZZLES)))
