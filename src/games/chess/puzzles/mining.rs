//! Finds puzzles in games between the levels. Our engine screens the positions, and Stockfish confirms that each of
//! the solver's moves is the only one that wins.

use super::puzzle::Puzzle;
use crate::games::chess::{
    analysis::{Analysis, EngineError},
    coach::Gain,
    engine::{Engine, Eval, Level, Limits, PositionHistory},
    uci_engine::{self, Budget},
};
use rand::{Rng, RngExt};
use shakmaty::{Chess, Move, Position};

/// The nodes for telling whether a move was a blunder, and for following the solution.
const SCREEN_NODES: u64 = 2500;
const SOLVE_NODES: u64 = 12_000;
const CONFIRM: Budget = Budget::Nodes(150_000);
/// In centipawns: what the solver's move must reach, and what no other move may.
const WINNING: i32 = 280;
const NOT_WINNING: i32 = 90;
/// The least lead over the second best move, in points of winning chance.
const MIN_LEAD: f64 = 35.0;
const MAX_SOLUTION_PLIES: usize = 9;
const MAX_GAME_PLIES: usize = 110;
/// Puzzles from one game are this many plies apart, so that they differ.
const PLIES_APART: usize = 10;

/// Each line's score for the side to move, and its moves.
type Lines = Vec<(Eval, Vec<Move>)>;

pub struct Miner<'a> {
    stockfish: &'a str,
    engine: Engine,
}

impl<'a> Miner<'a> {
    pub fn new(stockfish: &'a str) -> Self {
        Self { stockfish, engine: Engine::new(4) }
    }

    /// Plays a game, and returns its puzzles. A blunder is examined and then taken back, so the game stays level.
    pub fn play_game(
        &mut self,
        is_wanted: impl Fn(&Puzzle) -> bool,
        random: &mut impl Rng,
    ) -> Result<Vec<Puzzle>, EngineError> {
        let (mut history, mut puzzles, mut next_ply) = (PositionHistory::new(Chess::new()), Vec::new(), PLIES_APART);
        // The stronger a level, the deeper the tactics that it overlooks.
        let level = Level::nearest(random.random_range(5..=7));
        for ply in 0..MAX_GAME_PLIES {
            let Some(tried) = level.play(&history, random).best() else { break };
            let after = history.clone().after(tried);
            let Some((eval, _)) = self.search(&after, SCREEN_NODES, 1).pop() else { break };
            if eval.centipawns() < WINNING {
                history = after;
                continue;
            }
            let Some((eval, line)) = self.search(&history, SCREEN_NODES, 1).pop() else { break };
            if eval.centipawns() < -2 * WINNING {
                break;
            }
            // The solver must not have been winning already.
            let is_fresh = ply >= next_ply && eval.centipawns() > -WINNING;
            if is_fresh && let Some(puzzle) = self.examine(history.position(), after.position(), &is_wanted)? {
                puzzles.push(puzzle);
                next_ply = ply + PLIES_APART;
            }
            history = history.after(line[0]);
        }
        Ok(puzzles)
    }

    fn search(&mut self, history: &PositionHistory, nodes: u64, lines: usize) -> Lines {
        self.engine.search(history, &Limits { lines, ..Limits::nodes(nodes) }, |_| true).lines
    }

    fn examine(
        &mut self,
        before: &Chess,
        start: &Chess,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Result<Option<Puzzle>, EngineError> {
        let is_worthwhile = |puzzle: &Puzzle| {
            // Winning back what the blunder took does not count.
            let taken = Gain::between(before, start, before.turn()).pawns();
            // The board does not show the last move, so a capture en passant would be a guess.
            !puzzle.line[0].is_en_passant()
                && puzzle.tactic().is_some_and(|tactic| tactic.worth() >= 2 + taken)
                && is_wanted(puzzle)
        };
        let screened = solve(start, MAX_SOLUTION_PLIES, |history| Ok(self.search(history, SOLVE_NODES, 2)))?;
        let Some(screened) = screened.filter(is_worthwhile) else { return Ok(None) };
        let confirmed = solve(start, screened.plies, |history| {
            let Analysis { lines, .. } = uci_engine::analyse(self.stockfish, history, 2, CONFIRM)?;
            let side = history.position().turn();
            Ok(lines.iter().map(|(eval, moves)| (eval.for_side(side), history.parse_line(moves))).collect())
        })?;
        Ok(confirmed.filter(is_worthwhile).map(|puzzle| Puzzle { rating: estimate_rating(&puzzle), ..puzzle }))
    }
}

/// Follows the solution for as long as the solver has just one winning move. A mate must be followed to its end.
fn solve(
    start: &Chess,
    max_plies: usize,
    mut analyse: impl FnMut(&PositionHistory) -> Result<Lines, EngineError>,
) -> Result<Option<Puzzle>, EngineError> {
    let (mut history, mut played, mut found) = (PositionHistory::new(start.clone()), Vec::new(), None);
    while played.len() < max_plies && history.position().legal_moves().len() > 1 {
        let lines = analyse(&history)?;
        let [(best, line), (second, _)] = &lines[..] else { break };
        let is_last_move = *best == Eval::Mates(1) && !played.is_empty();
        let is_only_win = best.centipawns() >= WINNING
            && second.centipawns() <= NOT_WINNING
            && best.chance() - second.chance() >= MIN_LEAD;
        if !is_only_win && !is_last_move {
            break;
        }
        let puzzle =
            Puzzle { start: start.clone(), line: [&played[..], line].concat(), plies: played.len() + 1, rating: 0 };
        found = if matches!(best, Eval::Mates(2..)) { None } else { Some(puzzle) };
        let [own, reply, ..] = line[..] else { break };
        played.extend([own, reply]);
        history = history.after(own).after(reply);
    }
    // Of the moves after the solution, only those stay that show what has been won.
    Ok(found.and_then(|mut puzzle| {
        let proof = puzzle.tactic()?.line.len();
        puzzle.line.truncate((proof + 1).max(puzzle.plies));
        Some(puzzle)
    }))
}

/// A puzzle is harder the longer it is, the less forcing its moves look, and the longer our engine needs for it.
fn estimate_rating(puzzle: &Puzzle) -> u32 {
    let (first, history) = (puzzle.line[0], PositionHistory::new(puzzle.start.clone()));
    let mut last_wrong_depth = 0;
    Engine::new(1).search(&history, &Limits::nodes(SOLVE_NODES), |report| {
        if report.best() != Some(first) {
            last_wrong_depth = report.depth.unsigned_abs();
        }
        true
    });
    let is_forcing = first.is_capture() || history.after(first).position().is_check();
    let proof_moves = puzzle.line.len().div_ceil(2) as u32;
    let mut rating = 200 + 10 * puzzle.start.board().occupied().count() as u32;
    rating += 220 * (puzzle.plies as u32 / 2) + 90 * (proof_moves - 1) + 70 * last_wrong_depth.min(8);
    rating += first.from().map_or(0, |from| 20 * from.distance(first.to()));
    if !is_forcing {
        rating += 200;
    }
    if puzzle.has_sacrifice() {
        rating += 250;
    }
    rating / 10 * 10
}
