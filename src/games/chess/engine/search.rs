//! Searches a position deeper and deeper, until its limits end it.

use super::{
    Eval, MATE, MOST_PLIES, Situation, WON,
    correction::Corrections,
    evaluation::{TUNED, Weights},
    level::Blindness,
    node::{Frame, Search, key},
    ordering::History,
    table::Table,
};
use shakmaty::{Move, Position};

pub struct Engine {
    pub(super) table: Table,
    pub(super) history: History,
    pub(super) corrections: Corrections,
    pub(super) weights: Weights,
    pub(super) blindness: Blindness,
}

pub struct Limits<'a> {
    pub depth: i32,
    pub nodes: u64,
    /// How many of the best moves are wanted, each with its line.
    pub lines: usize,
    /// The moves to choose from; all if there are none.
    pub among: Vec<Move>,
    /// Asked every thousand nodes or so.
    pub is_stopped: &'a dyn Fn() -> bool,
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        Self { depth: MOST_PLIES as i32, nodes, lines: 1, among: Vec::new(), is_stopped: &|| false }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub depth: i32,
    pub nodes: u64,
    /// How many of them the leading move took. Where the others are soon refuted, the choice is easy.
    pub first_nodes: u64,
    /// The best first, for the side to move. There are none only where there is no move.
    pub lines: Vec<(Eval, Vec<Move>)>,
}

impl Report {
    pub fn best(&self) -> Option<Move> {
        self.lines.first()?.1.first().copied()
    }
}

impl Engine {
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: Table::new(megabytes),
            history: History::default(),
            corrections: Corrections::default(),
            weights: TUNED.clone(),
            blindness: Blindness::default(),
        }
    }

    /// `go_on` hears of each depth that is done, and says whether to begin the next. The first is always finished.
    pub fn search(&mut self, situation: &Situation, limits: &Limits, mut go_on: impl FnMut(&Report) -> bool) -> Report {
        let position = situation.position();
        let mut moves = position.legal_moves();
        moves.retain(|played| limits.among.is_empty() || limits.among.contains(played));
        self.blindness.overlook(position, 0, &mut moves);
        let keys = situation.earlier().iter().chain([position]).map(key).collect();
        let frames = vec![Frame::default(); MOST_PLIES + 3];
        let mut search = Search {
            engine: self,
            limits,
            nodes: 0,
            first_nodes: 0,
            may_stop: false,
            stopped: false,
            keys,
            frames,
            choices: moves.clone(),
        };
        let (mut report, mut lines) = (Report::default(), Vec::<(i32, Vec<Move>)>::new());
        for depth in 1..=limits.depth.clamp(1, MOST_PLIES as i32 - 20) {
            let mut found = Vec::new();
            search.choices = moves.clone();
            while found.len() < limits.lines.max(1) && !search.choices.is_empty() && !search.stopped {
                let line = search.aspire(situation, depth, lines.get(found.len()));
                search.choices.retain(|played| line.as_ref().is_none_or(|(_, line)| line[0] != *played));
                found.extend(line);
            }
            found.sort_by_key(|(score, _)| -score);
            // A depth that was cut short has still begun with the best move of the last.
            lines.retain(|(_, old)| search.stopped && found.iter().all(|(_, new)| new[0] != old[0]));
            lines = found.into_iter().chain(lines).take(limits.lines.max(1)).collect();
            let depth = depth - i32::from(search.stopped);
            report = Report {
                depth,
                nodes: search.nodes,
                first_nodes: search.first_nodes,
                lines: lines.iter().map(|(score, line)| (Eval::of(*score), line.clone())).collect(),
            };
            search.may_stop = true;
            let is_mate_sure =
                lines.iter().all(|(score, _)| score.abs() >= WON && depth > 2 * (MATE - score.abs()) + 6);
            if search.stopped || !go_on(&report) || is_mate_sure || search.nodes >= limits.nodes {
                break;
            }
        }
        report
    }
}

impl Search<'_> {
    /// The best of the choices, searched first in a narrow window around what the last depth found.
    fn aspire(
        &mut self,
        situation: &Situation,
        depth: i32,
        last: Option<&(i32, Vec<Move>)>,
    ) -> Option<(i32, Vec<Move>)> {
        let (guess, mut margin) = last.filter(|_| depth > 3).map_or((0, MATE), |(score, _)| (*score, 18));
        let (mut alpha, mut beta) = ((guess - margin).max(-MATE), (guess + margin).min(MATE));
        let (mut found, mut first) = (None, last.map(|(_, line)| line[0]));
        loop {
            self.frames[0] = Frame { first, ..Frame::default() };
            let score = self.node(situation.position(), 0, depth, alpha, beta, false);
            if let Some(&best) = self.frames[0].line.first() {
                (found, first) = (Some((score, self.frames[0].line.clone())), Some(best));
            }
            margin += margin / 2;
            match score {
                _ if self.stopped => return found,
                _ if score <= alpha => (alpha, beta) = ((score - margin).max(-MATE), (alpha + beta) / 2),
                _ if score >= beta => beta = (score + margin).min(MATE),
                _ => return found,
            }
        }
    }
}
