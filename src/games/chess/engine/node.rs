//! Alpha-beta with principal variations, and what it prunes, reduces and extends.

use super::{
    Engine, Limits, MATE, MOST_PLIES, WON,
    exchange::{gain, wins_at_least},
    ordering::{Arrival, Picker, add_captures, arrival, has_pieces, is_quiet},
    table::{Bound, Entry, Finding, code},
};
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position, zobrist::Zobrist64};
use std::sync::LazyLock;

/// By depth and by how many moves have been tried, in sixteenths of a ply.
static REDUCTIONS: LazyLock<[[i32; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    std::array::from_fn(|depth| std::array::from_fn(|tried| (12.0 + 7.0 * log(depth) * log(tried)) as i32))
});

pub fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

/// The evaluation, or the table's score where that is known to be nearer the truth.
fn likely(entry: Option<Entry>, ply: usize, eval: i32) -> i32 {
    entry
        .filter(|entry| entry.settles(ply, eval) && entry.score(ply).abs() < WON)
        .map_or(eval, |entry| entry.score(ply))
}

/// What is known at one ply of the line that is being searched.
#[derive(Clone, Default)]
pub struct Frame {
    /// The best line from here.
    pub line: Vec<Move>,
    /// The move to try first at the root.
    pub first: Option<Move>,
    pub eval: Option<i32>,
    /// The last quiet move that refuted something at this ply.
    pub killer: u16,
    /// The move that led here; none for a null move.
    pub arrival: Option<Arrival>,
    /// The move that is left out, to see whether it is the only good one.
    pub excluded: u16,
}

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub limits: &'a Limits<'a>,
    pub nodes: u64,
    pub may_stop: bool,
    pub stopped: bool,
    /// Those of the game's positions and then the line's, ending with the present one.
    pub keys: Vec<u64>,
    pub frames: Vec<Frame>,
    /// The nodes that have gone to the root's first move, which is the best one as far as is known.
    pub first_nodes: u64,
    /// The root's moves.
    pub choices: MoveList,
}

impl Search<'_> {
    /// Counts a node, and says whether the search is over.
    fn visit(&mut self) -> bool {
        self.nodes += 1;
        self.stopped |= self.may_stop
            && (self.nodes >= self.limits.nodes || (self.nodes.is_multiple_of(1024) && (self.limits.is_stopped)()));
        self.stopped
    }

    fn key(&self) -> u64 {
        self.keys[self.keys.len() - 1]
    }

    /// A position that has come before in the search is drawn; one from the game must have come twice.
    fn is_drawn(&self, position: &Chess, ply: usize) -> bool {
        let earlier = self.keys.iter().rev().enumerate().take(position.halfmoves() as usize + 1).skip(4).step_by(2);
        let repeats = earlier.filter(|(_, key)| **key == self.key()).map(|(back, _)| if back < ply { 2 } else { 1 });
        repeats.sum::<u32>() >= 2
            || (position.halfmoves() >= 100 && !position.is_checkmate())
            || (position.board().occupied().count() <= 4 && position.is_insufficient_material())
    }

    /// Makes a move. The caller pops its key.
    fn enter(&mut self, position: &Chess, played: Move, ply: usize) -> Chess {
        let (mut next, updated) =
            (position.clone(), position.update_zobrist_hash(Zobrist64(self.key()), played, EnPassantMode::Legal));
        next.play_unchecked(played);
        self.keys.push(updated.map_or_else(|| key(&next), |key| key.0));
        self.frames[ply + 1].arrival = Some(arrival(position.turn(), played));
        next
    }

    /// The evaluation as the table keeps it; and corrected, and fading while the fifty moves run out.
    fn evaluate(&self, position: &Chess, entry: Option<Entry>) -> (i32, i32) {
        let eval = entry
            .map_or_else(|| self.engine.weights.evaluate(position).clamp(1 - WON, WON - 1), |entry| entry.eval.into());
        (eval, (eval + self.engine.corrections.of(position)) * (250 - position.halfmoves().min(100) as i32) / 250)
    }

    fn before(&self, ply: usize) -> [Arrival; 2] {
        [ply, ply.saturating_sub(1)].map(|ply| self.frames[ply].arrival.unwrap_or(0))
    }

    /// `is_cut` says that some move here is expected to refute the last.
    pub fn node(
        &mut self,
        position: &Chess,
        ply: usize,
        mut depth: i32,
        mut alpha: i32,
        mut beta: i32,
        is_cut: bool,
    ) -> i32 {
        let (is_main, in_check, excluded) = (beta - alpha > 1, position.is_check(), self.frames[ply].excluded);
        self.frames[ply].line.clear();
        if ply > 0 {
            if self.is_drawn(position, ply) {
                return 0;
            }
            (alpha, beta) = (alpha.max(ply as i32 - MATE), beta.min(MATE - ply as i32 - 1));
            if alpha >= beta {
                return alpha;
            }
        }
        if depth <= 0 || ply >= MOST_PLIES {
            return self.quiesce(position, ply, alpha, beta);
        } else if self.visit() {
            return 0;
        }
        let entry = self.engine.table.get(self.key());
        let known = entry.filter(|_| excluded == 0);
        if let Some(known) = known.filter(|known| {
            !is_main && i32::from(known.depth) >= depth && known.settles(ply, beta) && position.halfmoves() < 90
        }) {
            return known.score(ply);
        }

        let (raw, eval) = self.evaluate(position, entry);
        self.frames[ply].eval = (!in_check).then_some(eval);
        self.frames[ply + 1].killer = 0;
        let is_improving = !in_check && ply >= 2 && self.frames[ply - 2].eval.is_none_or(|earlier| eval > earlier);
        if !is_main
            && !in_check
            && excluded == 0
            && beta.abs() < WON
            && let Some(score) = self.prune(position, ply, depth, beta, likely(known, ply, eval), is_improving)
        {
            return score;
        }
        let first = self.frames[ply].first.map(code).or(known.map(|known| known.best)).unwrap_or(0);
        depth -= i32::from(depth >= 4 && first == 0 && excluded == 0);

        let mut moves = if ply == 0 { self.choices.clone() } else { position.legal_moves() };
        if moves.is_empty() {
            return if in_check { ply as i32 - MATE } else { 0 };
        } else if ply > 0 {
            self.engine.blindness.overlook(position, ply, &mut moves);
        }
        let (side, before) = (position.turn(), self.before(ply));
        let mut picker = Picker::new(&mut moves, side, first, self.frames[ply].killer, &self.engine.history);
        let (mut best, mut best_move, mut tried, mut failed) = (-MATE, None, 0, MoveList::new());
        while let Some((played, is_losing)) =
            picker.next(position, |played| self.engine.history.score(side, played, before))
        {
            if code(played) == excluded {
                continue;
            }
            let quiet = is_quiet(played);
            let history = if quiet { self.engine.history.score(side, played, before) } else { 0 };
            let reduction = REDUCTIONS[depth.min(63) as usize][tried.min(63)];
            if ply > 0 && best > -WON && alpha < WON && has_pieces(position) {
                let shallow = (depth - reduction / 16 + history / 9000).max(0);
                let is_late = tried as i32 >= (4 + depth * depth) / (2 - i32::from(is_improving));
                if quiet && !in_check && (is_late || (shallow < 7 && eval + 110 + 90 * shallow <= alpha)) {
                    picker.drop_quiets();
                    continue;
                }
                let most_lost = if quiet { 25 * shallow * shallow } else { 90 * depth };
                if (quiet && depth < 5 && history < -4000 * depth)
                    || ((quiet || is_losing) && depth < 9 && !wins_at_least(position, played, -most_lost))
                {
                    continue;
                }
            }

            let mut next_depth = depth - 1;
            let is_trusted = |known: &Entry| {
                known.bound != Bound::AtMost && i32::from(known.depth) + 3 >= depth && known.score(ply).abs() < WON
            };
            if let Some(known) =
                known.filter(|known| ply > 0 && depth >= 6 && known.best == code(played)).filter(is_trusted)
            {
                // The table's move is searched deeper if no other comes near it.
                let bar = known.score(ply) - 2 * depth;
                self.frames[ply].excluded = known.best;
                let others = self.node(position, ply, (depth - 1) / 2, bar - 1, bar, is_cut);
                self.frames[ply].excluded = 0;
                match () {
                    () if others < bar => next_depth += 1 + i32::from(!is_main && others < bar - 25 && ply < 24),
                    () if bar >= beta => return bar,
                    () => next_depth -= i32::from(known.score(ply) >= beta),
                }
            }

            let (next, nodes) = (self.enter(position, played, ply), self.nodes);
            let checks = next.is_check();
            next_depth += i32::from(checks && !is_losing && next_depth < depth && depth < 7 && ply < 40);
            let mut score = alpha + 1;
            if tried > 0 {
                let signs = i32::from(is_cut) + i32::from(!is_improving)
                    - i32::from(is_main)
                    - i32::from(checks)
                    - i32::from(!quiet);
                let is_reduced = depth >= 3 && (quiet || is_losing) && tried > usize::from(ply == 0);
                let less = if is_reduced {
                    ((reduction + 14 * signs - history / 500) / 16).clamp(0, next_depth - 1)
                } else {
                    0
                };
                score = -self.node(&next, ply + 1, next_depth - less, -alpha - 1, -alpha, less > 0 || !is_cut);
                if score > alpha && less > 0 {
                    // One that is far better than the rest deserves more, and one that barely is less.
                    next_depth += i32::from(score > best + 40 + 2 * depth) - i32::from(score < best + 8 && less > 1);
                    score = -self.node(&next, ply + 1, next_depth, -alpha - 1, -alpha, !is_cut);
                }
            }
            if tried == 0 || (is_main && score > alpha) {
                score = -self.node(&next, ply + 1, next_depth, -beta, -alpha, !is_main && !is_cut);
            }
            self.keys.pop();
            if ply == 0 && tried == 0 {
                self.first_nodes += self.nodes - nodes;
            }
            if self.stopped {
                return best;
            }

            (best, tried) = (best.max(score), tried + 1);
            if score > alpha {
                (alpha, best_move) = (score, Some(played));
                if let (true, [frame, deeper, ..]) = (is_main, &mut self.frames[ply..]) {
                    frame.line.clear();
                    frame.line.extend([played].iter().chain(&deeper.line));
                }
            }
            if score >= beta {
                self.learn(position, ply, depth, played, &failed);
                break;
            }
            failed.push(played);
        }
        if excluded != 0 {
            return if tried == 0 { alpha } else { best };
        }
        let bound = match best_move {
            None => Bound::AtMost,
            Some(_) if best >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let shows_error = bound == Bound::Exact || (bound == Bound::AtLeast) == (best > eval);
        if shows_error && !in_check && best.abs() < WON && best_move.is_none_or(is_quiet) {
            self.engine.corrections.learn(position, best - eval, depth);
        }
        // The root's choices may be only some of its moves.
        if ply > 0 {
            self.engine.table.put(self.key(), ply, Finding { best: best_move, score: best, eval: raw, depth, bound });
        }
        best
    }

    /// A score for a position that is so good, or so bad, that its moves need no search.
    fn prune(
        &mut self,
        position: &Chess,
        ply: usize,
        depth: i32,
        beta: i32,
        eval: i32,
        is_improving: bool,
    ) -> Option<i32> {
        if depth <= 8 && eval - 70 * (depth - i32::from(is_improving)) - 10 >= beta {
            return Some((eval + beta) / 2);
        } else if depth <= 3 && eval + 150 + 200 * depth < beta {
            return Some(self.quiesce(position, ply, beta - 1, beta)).filter(|&score| score < beta);
        } else if depth < 3 || eval < beta || self.frames[ply].arrival.is_none() || !has_pieces(position) {
            return None;
        }
        // If passing keeps the lead, some move will.
        let passed = position.clone().swap_turn().ok()?;
        self.keys.push(key(&passed));
        self.frames[ply + 1].arrival = None;
        let score =
            -self.node(&passed, ply + 1, depth - 4 - depth / 4 - ((eval - beta) / 200).min(3), -beta, 1 - beta, false);
        self.keys.pop();
        (score >= beta).then_some(if score >= WON { beta } else { score })
    }

    /// Notes the move that refuted the last, and those that were tried in vain before it.
    fn learn(&mut self, position: &Chess, ply: usize, depth: i32, played: Move, failed: &[Move]) {
        let (side, before, bonus) = (position.turn(), self.before(ply), (170 * depth - 60).min(1700));
        if is_quiet(played) {
            self.frames[ply].killer = code(played);
        }
        self.engine.history.reward(side, played, before, bonus);
        for &other in failed.iter().filter(|&&other| is_quiet(played) || !is_quiet(other)) {
            self.engine.history.reward(side, other, before, -bonus);
        }
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn quiesce(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if self.visit() {
            return 0;
        }
        let (entry, in_check) = (self.engine.table.get(self.key()), position.is_check());
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(ply, beta)) {
            return entry.score(ply);
        }
        let (raw, eval) = self.evaluate(position, entry);
        let mut best = if in_check && ply < MOST_PLIES { ply as i32 - MATE } else { likely(entry, ply, eval) };
        let mut best_move = None;
        if best < beta && ply < MOST_PLIES {
            alpha = alpha.max(best);
            let (side, mut moves) = (position.turn(), MoveList::new());
            let is_worthwhile = |played| !is_quiet(played) && eval + gain(played) * 3 / 2 + 200 > alpha;
            // All moves are needed to get out of check, to see a stalemate, and to overlook some.
            if in_check || !has_pieces(position) || self.engine.blindness.is_any() {
                moves = position.legal_moves();
                if moves.is_empty() && !in_check {
                    return 0;
                }
                self.engine.blindness.overlook(position, ply, &mut moves);
                moves.retain(|played| in_check || is_worthwhile(*played));
            } else {
                add_captures(position, &mut moves, is_worthwhile);
            }
            let mut picker =
                Picker::new(&mut moves, side, entry.map_or(0, |entry| entry.best), 0, &self.engine.history);
            while let Some((played, is_losing)) = picker.next(position, |_| 0) {
                if best >= beta || (best > -WON && (is_losing || is_quiet(played))) {
                    break;
                }
                let next = self.enter(position, played, ply);
                let exposes = |king| next.king_attackers(king, !side, next.board().occupied()).any();
                let is_illegal = next.board().king_of(side).is_some_and(exposes);
                let score = if is_illegal { -MATE } else { -self.quiesce(&next, ply + 1, -beta, -alpha) };
                self.keys.pop();
                best = best.max(score);
                if score > alpha {
                    (alpha, best_move) = (score, Some(played));
                }
            }
        }
        if !self.stopped {
            let bound = if best >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.engine.table.put(
                self.key(),
                ply,
                Finding { best: best_move, score: best, eval: raw, depth: 0, bound },
            );
        }
        best
    }
}
