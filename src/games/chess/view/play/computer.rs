//! The computer at the board: its moves, its hints, and its answer to an offer of a draw.

use crate::{
    app::{
        frame::{Timed, dialog_is_open},
        job::JobHandle,
    },
    games::chess::{
        coach::{BestLine, Explanation},
        engine::PositionHistory,
        jobs::{AnalysisJob, MoveJob},
        rules::Match,
    },
    play::{Job, Session},
};
use bevy_egui::egui::Context;
use shakmaty::{Move, Position};

/// A move that comes sooner is hard to follow.
const MIN_SECONDS: f64 = 0.6;
/// With less than this many milliseconds on its clock it moves at once.
const LOW_TIME_MILLIS: u64 = 15_000;
/// Few enough to be searched within a frame.
const DRAW_NODES: u64 = 5000;
const HINT_NODES: u64 = if cfg!(test) { 4000 } else { 200_000 };

#[derive(Default)]
pub struct ComputerPlayer {
    reply: JobHandle<MoveJob>,
    /// The count of actions when its turn began, the time then, and the job that finds its move.
    turn: Option<(usize, f64, MoveJob)>,
    hint: JobHandle<AnalysisJob>,
    /// The position that a hint was asked for.
    hinted: Option<PositionHistory>,
    is_hint_explained: bool,
}

impl ComputerPlayer {
    /// Its move, when the time for it has come.
    pub fn poll_move(&mut self, ctx: &Context, session: &Session<Match>) -> Option<Move> {
        let game = session.game();
        if !game.computer_to_move() {
            return None;
        }
        let computer = game.computer()?;
        self.turn.take_if(|(actions, ..)| *actions != session.actions());
        let hurried = game.time_left(game.turn(), session.elapsed()).is_some_and(|left| left < LOW_TIME_MILLIS);
        let job = || MoveJob { history: PositionHistory::of_line(game.line()), level: computer.level };
        let (_, since, job) = self.turn.get_or_insert_with(|| (session.actions(), ctx.time(), job()));
        self.reply.ask(job.clone())?;
        if dialog_is_open(ctx) || (!hurried && !ctx.has_come(*since + MIN_SECONDS)) {
            return None;
        }
        let analysis = self.reply.take(job.clone())?;
        analysis.best(&job.history)
    }

    pub fn ask_hint(&mut self, game: &Match) {
        self.hinted = Some(PositionHistory::of_line(game.line()));
        self.is_hint_explained = false;
    }

    /// Runs the hint's job for as long as its position stands. Returns its explanation, when that is new.
    pub fn poll_hint(&mut self, game: &Match) -> Option<Explanation> {
        self.hinted.take_if(|hinted| hinted.position() != game.line().position() || game.ending().is_some());
        let history = self.hinted.as_ref()?;
        let analysis =
            self.hint.ask(AnalysisJob { history: history.clone(), nodes: HINT_NODES, lines: 1, engine: None })?;
        if std::mem::replace(&mut self.is_hint_explained, true) {
            return None;
        }
        let (eval, moves) = analysis.as_ref().ok()?.best_line(history);
        Explanation::of_best(history.position(), BestLine { eval, moves: &moves })
    }

    /// The best move, once it is known.
    pub fn hint(&self) -> Option<Move> {
        self.hint.answer()?.as_ref().ok()?.best(self.hinted.as_ref()?)
    }
}

/// The computer agrees to a draw when it stands worse, or level in a long game.
pub fn accepts_draw(game: &Match) -> bool {
    let threshold = if game.line().position().fullmoves().get() > 30 { 45 } else { -120 };
    let job = AnalysisJob { history: PositionHistory::of_line(game.line()), nodes: DRAW_NODES, lines: 1, engine: None };
    match (job.run(), game.computer()) {
        (Ok(analysis), Some(computer)) => analysis.eval().for_side(computer.side()).centipawns() <= threshold,
        _ => false,
    }
}
