//! Plays a line of moves out on a board, one at a time.

use crate::{app::frame::Timed, games::chess::line::Ply};
use bevy_egui::egui::Context;
use shakmaty::{Chess, Move};

const SECONDS_A_MOVE: f64 = 0.9;

pub struct Playout {
    start: Chess,
    plies: Vec<Ply>,
    shown: usize,
    /// When the next move is due.
    due: f64,
}

impl Playout {
    /// The first `shown` moves are on the board from the start.
    pub fn new((start, moves): (&Chess, &[Move]), shown: usize, now: f64) -> Self {
        let mut plies: Vec<Ply> = Vec::new();
        for &played in moves {
            plies.push(Ply::new(plies.last().map_or(start, |ply| &ply.after), played));
        }
        Self { start: start.clone(), shown: shown.min(plies.len()), plies, due: now + SECONDS_A_MOVE }
    }

    /// Makes the next move if it is due, and returns it.
    pub fn advance(&mut self, ctx: &Context) -> Option<&Ply> {
        if self.shown == self.plies.len() || !ctx.has_come(self.due) {
            return None;
        }
        self.due = ctx.time() + SECONDS_A_MOVE;
        self.shown += 1;
        ctx.request_repaint();
        self.plies.get(self.shown - 1)
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn position(&self) -> &Chess {
        self.plies[..self.shown].last().map_or(&self.start, |ply| &ply.after)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.plies[..self.shown].last().map(|ply| ply.played)
    }
}
