//! Iterative deepening with aspiration windows.

use super::{
    Engine, Eval, Limits, MATE, MATE_THRESHOLD, MAX_PLIES, PositionHistory, Report,
    node::{Frame, Search, key},
};
use shakmaty::{Move, Position};

impl Engine {
    /// Calls `should_continue` after each depth, to ask whether to begin the next. Depth 1 is always completed.
    pub fn search(
        &mut self,
        history: &PositionHistory,
        limits: &Limits,
        mut should_continue: impl FnMut(&Report) -> bool,
    ) -> Report {
        let position = history.position();
        let mut moves = position.legal_moves();
        moves.retain(|played| limits.root_moves.is_empty() || limits.root_moves.contains(played));
        self.blindness.remove_overlooked(position, 0, history.last_move(), &mut moves);
        let keys = history.earlier().iter().chain([position]).map(key).collect();
        let frames = vec![Frame::default(); MAX_PLIES + 3];
        let mut search = Search {
            engine: self,
            limits,
            nodes: 0,
            best_move_nodes: 0,
            may_stop: false,
            stopped: false,
            keys,
            frames,
            root_moves: moves.clone(),
        };
        let mut report = Report::default();
        let mut lines = Vec::<(i32, Vec<Move>)>::new();
        for depth in 1..=limits.depth.clamp(1, MAX_PLIES as i32 - 20) {
            let mut found = Vec::new();
            search.root_moves = moves.clone();
            while found.len() < limits.lines.max(1) && !search.root_moves.is_empty() && !search.stopped {
                let line = search.aspiration_search(history, depth, lines.get(found.len()));
                search.root_moves.retain(|played| line.as_ref().is_none_or(|(_, line)| line[0] != *played));
                if let Some(line) = line {
                    found.push(line);
                }
            }
            found.sort_by_key(|(score, _)| -score);
            // An interrupted depth is still usable, because it began with the previous depth's best move.
            lines.retain(|(_, old)| search.stopped && found.iter().all(|(_, new)| new[0] != old[0]));
            lines = found.into_iter().chain(lines).take(limits.lines.max(1)).collect();
            let depth = if search.stopped { depth - 1 } else { depth };
            report = Report {
                depth,
                nodes: search.nodes,
                best_move_nodes: search.best_move_nodes,
                lines: lines.iter().map(|(score, line)| (Eval::of(*score), line.clone())).collect(),
            };
            search.may_stop = true;
            let is_mate_sure =
                lines.iter().all(|(score, _)| score.abs() >= MATE_THRESHOLD && depth > 2 * (MATE - score.abs()) + 6);
            if search.stopped || !should_continue(&report) || is_mate_sure || search.nodes >= limits.nodes {
                break;
            }
        }
        report
    }
}

impl Search<'_> {
    /// Finds the best root move's score and line, searching first in a narrow window around the previous depth's score.
    fn aspiration_search(
        &mut self,
        history: &PositionHistory,
        depth: i32,
        last: Option<&(i32, Vec<Move>)>,
    ) -> Option<(i32, Vec<Move>)> {
        let (guess, mut margin) = match last {
            Some(&(score, _)) if depth > 3 => (score, 18),
            _ => (0, MATE),
        };
        let (mut alpha, mut beta) = ((guess - margin).max(-MATE), (guess + margin).min(MATE));
        let mut found = None;
        let mut first = last.map(|(_, line)| line[0]);
        loop {
            self.frames[0] = Frame { first_move: first, ..Frame::default() };
            let score = self.alpha_beta(history.position(), 0, depth, alpha, beta, false);
            if let Some(&best) = self.frames[0].pv.first() {
                found = Some((score, self.frames[0].pv.clone()));
                first = Some(best);
            }
            margin += margin / 2;
            if self.stopped {
                return found;
            } else if score <= alpha {
                beta = (alpha + beta) / 2;
                alpha = (score - margin).max(-MATE);
            } else if score >= beta {
                beta = (score + margin).min(MATE);
            } else {
                return found;
            }
        }
    }
}
