//! The computer at the board: its moves, its hints, and its answer to an offer of a draw.

use crate::{
    app::{errand::Errand, frame::Timed, kit},
    games::chess::{
        engine::{Eval, Situation},
        jobs::{Question, Reply},
        rules::Match,
    },
    play::Session,
};
use bevy_egui::egui::Ui;
use shakmaty::{Move, Position};

/// A move that comes sooner is hard to follow.
const LEAST_SECONDS: f64 = 0.6;
/// With less than this many milliseconds on its clock it moves at once.
const HURRY: u64 = 15_000;
const HINT_NODES: u64 = if cfg!(test) { 4000 } else { 200_000 };

#[derive(Default)]
pub struct Rival {
    reply: Errand<Reply>,
    /// How many actions there were when its turn began, when that was, and what it has to answer.
    turn: Option<(usize, f64, Reply)>,
    /// How it thought that it stood, at its last move.
    outlook: Option<Eval>,
    hint: Errand<Question>,
    /// The position that a hint was asked for.
    hinted: Option<Situation>,
}

impl Rival {
    /// Its move, when the time for it has come.
    pub fn think(&mut self, ui: &Ui, session: &Session<Match>) -> Option<Move> {
        let game = session.game();
        let computer = game.computer().filter(|_| game.computer_to_move())?;
        self.turn.take_if(|(actions, ..)| *actions != session.actions());
        let hurried = game.time_left(game.turn(), session.elapsed()).is_some_and(|left| left < HURRY);
        let job = || Reply { situation: Situation::of_line(game.line()), level: computer.level };
        let (_, since, job) = self.turn.get_or_insert_with(|| (session.actions(), ui.time(), job()));
        self.reply.ask(job.clone()).filter(|_| !kit::dialog_is_open(ui))?;
        if !hurried && !ui.has_come(*since + LEAST_SECONDS) {
            return None;
        }
        let opinion = self.reply.take(job.clone())?;
        self.outlook = Some(opinion.eval().seen_by(game.turn()));
        opinion.best(&job.situation)
    }

    /// It agrees when it stands worse, or level in a long game.
    pub fn accepts_draw(&self, game: &Match) -> bool {
        let most = if game.line().position().fullmoves().get() > 30 { 30 } else { -80 };
        self.outlook.is_some_and(|outlook| outlook.centipawns() <= most)
    }

    pub fn ask_hint(&mut self, game: &Match) {
        self.hinted = Some(Situation::of_line(game.line()));
    }

    /// The best move, once it is known and for as long as the position stands.
    pub fn hint(&mut self, game: &Match) -> Option<Move> {
        self.hinted.take_if(|hinted| hinted.position() != game.line().position() || game.ending().is_some());
        let situation = self.hinted.as_ref()?;
        let question = Question { situation: situation.clone(), nodes: HINT_NODES, lines: 1, engine: None };
        self.hint.ask(question)?.as_ref().ok()?.best(situation)
    }
}
