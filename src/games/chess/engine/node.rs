//! Principal variation search (alpha-beta) with its pruning, reductions and extensions, and the quiescence search.

use super::{
    Engine, Limits, MATE, MATE_THRESHOLD, MAX_PLIES,
    exchange::{material_gain, wins_at_least},
    ordering::{MovePicker, PieceTo, add_captures, has_non_pawn_material, is_quiet, piece_to},
    table::{Bound, Entry, NewEntry, move_code},
};
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position, zobrist::Zobrist64};
use std::sync::LazyLock;

/// Late move reductions in sixteenths of a ply, indexed by depth and by the number of moves already tried.
static REDUCTIONS: LazyLock<[[i32; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    std::array::from_fn(|depth| std::array::from_fn(|tried| (12.0 + 7.0 * log(depth) * log(tried)) as i32))
});

pub fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

/// The transposition table's score if its bound shows it to be more accurate than `eval`, and otherwise `eval`.
fn refined_eval(entry: Option<Entry>, ply: usize, eval: i32) -> i32 {
    entry
        .filter(|entry| entry.allows_cutoff(ply, eval) && entry.score(ply).abs() < MATE_THRESHOLD)
        .map_or(eval, |entry| entry.score(ply))
}

/// What the kind of node and move adds to a late move reduction, in sixteenths of a ply.
#[inline(always)]
fn reduction_adjustment(is_cut_node: bool, is_pv: bool, is_improving: bool, gives_check: bool, quiet: bool) -> i32 {
    let mut steps = 0;
    if is_cut_node {
        steps += 1;
    }
    if !is_improving {
        steps += 1;
    }
    if is_pv {
        steps -= 1;
    }
    if gives_check {
        steps -= 1;
    }
    if !quiet {
        steps -= 1;
    }
    14 * steps
}

/// The search stack's entry for one ply.
#[derive(Clone, Default)]
pub struct Frame {
    /// The principal variation from this ply.
    pub pv: Vec<Move>,
    /// The move to try first at the root.
    pub first_move: Option<Move>,
    /// The static evaluation; `None` in check.
    pub eval: Option<i32>,
    /// The code of the last quiet move that caused a beta cutoff at this ply.
    pub killer: u16,
    /// The move that led here; `None` after a null move.
    pub last_move: Option<Move>,
    /// That move's piece and destination.
    pub piece_to: Option<PieceTo>,
    /// The code of the move that a singular extension search leaves out, or 0.
    pub excluded: u16,
}

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub limits: &'a Limits<'a>,
    pub nodes: u64,
    pub may_stop: bool,
    pub stopped: bool,
    /// The Zobrist keys of the game's positions and then of the searched line's, ending with the current position's.
    pub keys: Vec<u64>,
    pub frames: Vec<Frame>,
    /// The nodes spent on the first root move, which is the best one known.
    pub best_move_nodes: u64,
    /// The moves to search at the root.
    pub root_moves: MoveList,
}

impl Search<'_> {
    /// Counts a node, and says whether the search is over.
    fn count_node(&mut self) -> bool {
        self.nodes += 1;
        self.stopped |= self.may_stop
            && (self.nodes >= self.limits.nodes || (self.nodes.is_multiple_of(1024) && (self.limits.is_stopped)()));
        self.stopped
    }

    fn key(&self) -> u64 {
        self.keys[self.keys.len() - 1]
    }

    /// A repetition is a draw if the position occurred once earlier in the search, or twice in the game.
    fn is_drawn(&self, position: &Chess, ply: usize) -> bool {
        let earlier = self.keys.iter().rev().enumerate().take(position.halfmoves() as usize + 1).skip(4).step_by(2);
        let repeats = earlier.filter(|(_, key)| **key == self.key()).map(|(back, _)| if back < ply { 2 } else { 1 });
        repeats.sum::<u32>() >= 2
            || (position.halfmoves() >= 100 && !position.is_checkmate())
            || (position.board().occupied().count() <= 4 && position.is_insufficient_material())
    }

    /// Returns the position after `played` and pushes its key, which the caller must pop.
    fn make_move(&mut self, position: &Chess, played: Move, ply: usize) -> Chess {
        let mut next = position.clone();
        let updated = position.update_zobrist_hash(Zobrist64(self.key()), played, EnPassantMode::Legal);
        next.play_unchecked(played);
        self.keys.push(updated.map_or_else(|| key(&next), |key| key.0));
        self.frames[ply + 1].last_move = Some(played);
        self.frames[ply + 1].piece_to = Some(piece_to(position.turn(), played));
        next
    }

    /// Returns the raw static evaluation, which the transposition table stores, and the one to search with: adjusted by
    /// the correction history, and scaled down as the fifty-move limit nears.
    fn evaluate(&self, position: &Chess, entry: Option<Entry>) -> (i32, i32) {
        let eval = entry.map_or_else(
            || self.engine.weights.evaluate(position).clamp(1 - MATE_THRESHOLD, MATE_THRESHOLD - 1),
            |entry| entry.eval.into(),
        );
        (eval, (eval + self.engine.corrections.get(position)) * (250 - position.halfmoves().min(100) as i32) / 250)
    }

    /// The last two moves before `ply`, the latest first, for the continuation history.
    fn previous_moves(&self, ply: usize) -> [PieceTo; 2] {
        [ply, ply.saturating_sub(1)].map(|ply| self.frames[ply].piece_to.unwrap_or(0))
    }

    /// `is_cut_node` says that this node is expected to fail high.
    pub fn alpha_beta(
        &mut self,
        position: &Chess,
        ply: usize,
        mut depth: i32,
        mut alpha: i32,
        mut beta: i32,
        is_cut_node: bool,
    ) -> i32 {
        let is_pv = beta - alpha > 1;
        let in_check = position.is_check();
        let excluded = self.frames[ply].excluded;
        self.frames[ply].pv.clear();
        if ply > 0 {
            if self.is_drawn(position, ply) {
                return 0;
            }
            // Mate distance pruning.
            alpha = alpha.max(ply as i32 - MATE);
            beta = beta.min(MATE - ply as i32 - 1);
            if alpha >= beta {
                return alpha;
            }
        }
        if depth <= 0 || ply >= MAX_PLIES {
            return self.quiesce(position, ply, alpha, beta);
        } else if self.count_node() {
            return 0;
        }
        let entry = self.engine.table.probe(self.key());
        let tt_entry = if excluded == 0 { entry } else { None };
        if let Some(tt_entry) = tt_entry
            && !is_pv
            && i32::from(tt_entry.depth) >= depth
            && tt_entry.allows_cutoff(ply, beta)
            && position.halfmoves() < 90
        {
            return tt_entry.score(ply);
        }

        let (raw_eval, eval) = self.evaluate(position, entry);
        self.frames[ply].eval = (!in_check).then_some(eval);
        self.frames[ply + 1].killer = 0;
        let is_improving = !in_check && ply >= 2 && self.frames[ply - 2].eval.is_none_or(|earlier| eval > earlier);
        if !is_pv
            && !in_check
            && excluded == 0
            && beta.abs() < MATE_THRESHOLD
            && let Some(score) =
                self.prune_node(position, ply, depth, beta, refined_eval(tt_entry, ply, eval), is_improving)
        {
            return score;
        }
        let first_move = self.frames[ply].first_move.map(move_code).or(tt_entry.map(|entry| entry.best)).unwrap_or(0);
        // Internal iterative reduction.
        if depth >= 4 && first_move == 0 && excluded == 0 {
            depth -= 1;
        }

        let mut moves = if ply == 0 { self.root_moves.clone() } else { position.legal_moves() };
        if moves.is_empty() {
            return if in_check { ply as i32 - MATE } else { 0 };
        } else if ply > 0 {
            self.engine.blindness.remove_overlooked(position, ply, self.frames[ply].last_move, &mut moves);
        }
        let side = position.turn();
        let previous = self.previous_moves(ply);
        let mut picker = MovePicker::new(&mut moves, side, first_move, self.frames[ply].killer, &self.engine.history);
        let mut best = -MATE;
        let mut best_move = None;
        let mut tried = 0;
        let mut failed_moves = MoveList::new();
        while let Some((played, is_losing)) =
            picker.next(position, |played| self.engine.history.score(side, played, previous))
        {
            if move_code(played) == excluded {
                continue;
            }
            let quiet = is_quiet(played);
            let history = if quiet { self.engine.history.score(side, played, previous) } else { 0 };
            let reduction = REDUCTIONS[depth.min(63) as usize][tried.min(63)];
            if ply > 0 && best > -MATE_THRESHOLD && alpha < MATE_THRESHOLD && has_non_pawn_material(position) {
                // Late move, futility, history and SEE pruning.
                let reduced_depth = (depth - reduction / 16 + history / 9000).max(0);
                let move_limit = if is_improving { 4 + depth * depth } else { (4 + depth * depth) / 2 };
                let is_late = tried as i32 >= move_limit;
                if quiet && !in_check && (is_late || (reduced_depth < 7 && eval + 110 + 90 * reduced_depth <= alpha)) {
                    picker.skip_quiets();
                    continue;
                }
                let max_loss = if quiet { 25 * reduced_depth * reduced_depth } else { 90 * depth };
                if (quiet && depth < 5 && history < -4000 * depth)
                    || ((quiet || is_losing) && depth < 9 && !wins_at_least(position, played, -max_loss))
                {
                    continue;
                }
            }

            let mut next_depth = depth - 1;
            let is_trusted = |tt_entry: &Entry| {
                tt_entry.bound != Bound::Upper
                    && i32::from(tt_entry.depth) + 3 >= depth
                    && tt_entry.score(ply).abs() < MATE_THRESHOLD
            };
            if let Some(tt_entry) = tt_entry
                && ply > 0
                && depth >= 6
                && tt_entry.best == move_code(played)
                && is_trusted(&tt_entry)
            {
                // Singular extension: the table's move is searched deeper if no other move comes near its score.
                let singular_beta = tt_entry.score(ply) - 2 * depth;
                self.frames[ply].excluded = tt_entry.best;
                let others =
                    self.alpha_beta(position, ply, (depth - 1) / 2, singular_beta - 1, singular_beta, is_cut_node);
                self.frames[ply].excluded = 0;
                if others < singular_beta {
                    let is_double = !is_pv && others < singular_beta - 25 && ply < 24;
                    next_depth += if is_double { 2 } else { 1 };
                } else if singular_beta >= beta {
                    return singular_beta;
                } else if tt_entry.score(ply) >= beta {
                    next_depth -= 1;
                }
            }

            let next = self.make_move(position, played, ply);
            let nodes = self.nodes;
            let gives_check = next.is_check();
            if gives_check && !is_losing && next_depth < depth && depth < 7 && ply < 40 {
                next_depth += 1;
            }
            let bonus = if ply == 0 { self.limits.root_bonus(played) } else { 0 };
            let search_move = |search: &mut Self, depth, beta: i32, is_cut_node| {
                let score = -search.alpha_beta(&next, ply + 1, depth, bonus - beta, bonus - alpha, is_cut_node);
                if score.abs() < MATE_THRESHOLD { score + bonus } else { score }
            };
            let mut score = alpha + 1;
            if tried > 0 {
                // Late move reduction.
                let adjustment = reduction_adjustment(is_cut_node, is_pv, is_improving, gives_check, quiet);
                let unreduced_moves = if ply == 0 { 2 } else { 1 };
                let is_reduced = depth >= 3 && (quiet || is_losing) && tried >= unreduced_moves;
                let reduced_by = if is_reduced {
                    ((reduction + adjustment - history / 500) / 16).clamp(0, next_depth - 1)
                } else {
                    0
                };
                score = search_move(self, next_depth - reduced_by, alpha + 1, reduced_by > 0 || !is_cut_node);
                if score > alpha && reduced_by > 0 {
                    // The re-search goes deeper if the move is far better than the best so far, and less deep if it is
                    // barely better.
                    if score > best + 40 + 2 * depth {
                        next_depth += 1;
                    }
                    if score < best + 8 && reduced_by > 1 {
                        next_depth -= 1;
                    }
                    score = search_move(self, next_depth, alpha + 1, !is_cut_node);
                }
            }
            if tried == 0 || (is_pv && score > alpha) {
                score = search_move(self, next_depth, beta, !is_pv && !is_cut_node);
            }
            self.keys.pop();
            if ply == 0 && tried == 0 {
                self.best_move_nodes += self.nodes - nodes;
            }
            if self.stopped {
                return best;
            }

            best = best.max(score);
            tried += 1;
            if score > alpha {
                alpha = score;
                best_move = Some(played);
                if is_pv && let [frame, child, ..] = &mut self.frames[ply..] {
                    frame.pv.clear();
                    frame.pv.extend([played].iter().chain(&child.pv));
                }
            }
            if score >= beta {
                self.update_history(position, ply, depth, played, &failed_moves);
                break;
            }
            failed_moves.push(played);
        }
        if excluded != 0 {
            return if tried == 0 { alpha } else { best };
        }
        let bound = match best_move {
            None => Bound::Upper,
            Some(_) if best >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        let shows_error = bound == Bound::Exact || (bound == Bound::Lower) == (best > eval);
        if shows_error && !in_check && best.abs() < MATE_THRESHOLD && best_move.is_none_or(is_quiet) {
            self.engine.corrections.update(position, best - eval, depth);
        }
        // The root is not stored, because only some of its moves may have been searched.
        if ply > 0 {
            self.engine.table.store(
                self.key(),
                ply,
                NewEntry { best: best_move, score: best, eval: raw_eval, depth, bound },
            );
        }
        best
    }

    /// Reverse futility pruning, razoring and null move pruning. Returns a score if the position is so good or so bad
    /// that its moves need no search.
    fn prune_node(
        &mut self,
        position: &Chess,
        ply: usize,
        depth: i32,
        beta: i32,
        eval: i32,
        is_improving: bool,
    ) -> Option<i32> {
        let margin_depth = if is_improving { depth - 1 } else { depth };
        if depth <= 8 && eval - 70 * margin_depth - 10 >= beta {
            return Some((eval + beta) / 2);
        } else if depth <= 3 && eval + 150 + 200 * depth < beta {
            let score = self.quiesce(position, ply, beta - 1, beta);
            return (score < beta).then_some(score);
        } else if depth < 3 || eval < beta || self.frames[ply].piece_to.is_none() || !has_non_pawn_material(position) {
            return None;
        }
        // Null move pruning: if passing still fails high, some real move would too.
        let after_null_move = position.clone().swap_turn().ok()?;
        self.keys.push(key(&after_null_move));
        self.frames[ply + 1].last_move = None;
        self.frames[ply + 1].piece_to = None;
        let score = -self.alpha_beta(
            &after_null_move,
            ply + 1,
            depth - 4 - depth / 4 - ((eval - beta) / 200).min(3),
            -beta,
            1 - beta,
            false,
        );
        self.keys.pop();
        (score >= beta).then_some(if score >= MATE_THRESHOLD { beta } else { score })
    }

    /// After a beta cutoff, rewards the move that caused it and penalises those that were tried before it.
    fn update_history(&mut self, position: &Chess, ply: usize, depth: i32, played: Move, failed_moves: &[Move]) {
        let side = position.turn();
        let previous = self.previous_moves(ply);
        let bonus = (170 * depth - 60).min(1700);
        if is_quiet(played) {
            self.frames[ply].killer = move_code(played);
        }
        self.engine.history.update(side, played, previous, bonus);
        for &other in failed_moves.iter().filter(|&&other| is_quiet(played) || !is_quiet(other)) {
            self.engine.history.update(side, other, previous, -bonus);
        }
    }

    /// The quiescence search: plays out the captures, so that no position is evaluated in the middle of an exchange.
    fn quiesce(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if self.count_node() {
            return 0;
        }
        let entry = self.engine.table.probe(self.key());
        let in_check = position.is_check();
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.allows_cutoff(ply, beta)) {
            return entry.score(ply);
        }
        let (raw_eval, eval) = self.evaluate(position, entry);
        let mut best = if in_check && ply < MAX_PLIES { ply as i32 - MATE } else { refined_eval(entry, ply, eval) };
        let mut best_move = None;
        if best < beta && ply < MAX_PLIES {
            alpha = alpha.max(best);
            let side = position.turn();
            let mut moves = MoveList::new();
            let is_worthwhile = |played| !is_quiet(played) && eval + material_gain(played) * 3 / 2 + 200 > alpha;
            // All legal moves are needed to evade a check, to detect a stalemate, and to apply a weak level's
            // blindness.
            if in_check || !has_non_pawn_material(position) || self.engine.blindness.is_active() {
                moves = position.legal_moves();
                if moves.is_empty() && !in_check {
                    return 0;
                }
                self.engine.blindness.remove_overlooked(position, ply, self.frames[ply].last_move, &mut moves);
                moves.retain(|played| in_check || is_worthwhile(*played));
            } else {
                add_captures(position, &mut moves, is_worthwhile);
            }
            let mut picker =
                MovePicker::new(&mut moves, side, entry.map_or(0, |entry| entry.best), 0, &self.engine.history);
            while let Some((played, is_losing)) = picker.next(position, |_| 0) {
                if best >= beta || (best > -MATE_THRESHOLD && (is_losing || is_quiet(played))) {
                    break;
                }
                let next = self.make_move(position, played, ply);
                let exposes = |king| next.king_attackers(king, !side, next.board().occupied()).any();
                let is_illegal = next.board().king_of(side).is_some_and(exposes);
                let score = if is_illegal { -MATE } else { -self.quiesce(&next, ply + 1, -beta, -alpha) };
                self.keys.pop();
                best = best.max(score);
                if score > alpha {
                    alpha = score;
                    best_move = Some(played);
                }
            }
        }
        if !self.stopped {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            self.engine.table.store(
                self.key(),
                ply,
                NewEntry { best: best_move, score: best, eval: raw_eval, depth: 0, bound },
            );
        }
        best
    }
}
