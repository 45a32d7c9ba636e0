//! A board on which a move is to be found: in a puzzle, in a lesson, or where a game went wrong.

use super::{
    arrows,
    board::{self, Board, BoardPainter, Scene},
    playout::Playout,
    speech,
    task_panel::{self, TaskPanel},
    typed_move,
};
use crate::{
    app::{
        board::{BoardLayout, Input},
        frame::{Presses, Timed},
        job::JobHandle,
        kit::{Button, Cut, TOUCH, icon},
        notices::Notices,
        semantics,
        sound::{PlaySound, Sound},
        stack,
        theme::Themed,
    },
    games::chess::{
        Options,
        jobs::AnalysisJob,
        puzzles::{Exercise, State},
    },
};
use bevy::{ecs::system::SystemParam, prelude::MessageWriter};
use bevy_egui::egui::{Color32, Context, Key, Ui};
use shakmaty::{Chess, Move, Position};

const REPLY_SECONDS: f64 = 0.6;

#[derive(SystemParam)]
pub struct Feedback<'w> {
    pub notices: Notices<'w>,
    pub sounds: MessageWriter<'w, PlaySound>,
}

pub struct Solving {
    pub exercise: Exercise,
    board: Board,
    job: JobHandle<AnalysisJob>,
    /// The state that sounds and animations have caught up with, and when they did.
    followed: (State, f64),
    /// The answer to a wrong move, or the solution.
    playout: Option<Playout>,
}

impl Solving {
    pub fn new(exercise: Exercise) -> Self {
        let board = Board::new(exercise.puzzle.start.turn());
        Self { exercise, board, job: JobHandle::default(), followed: (State::Asking, 0.0), playout: None }
    }

    /// The position on the board, and the move that led to it.
    pub fn shown(&self) -> (Chess, Option<Move>) {
        let history = match (&self.playout, self.exercise.state()) {
            (Some(playout), _) => return (playout.position().clone(), playout.last_move()),
            (None, State::Checking(tried)) => self.exercise.history().after(*tried),
            (None, _) => self.exercise.history(),
        };
        (history.position().clone(), history.last_move())
    }

    fn is_movable(&self) -> bool {
        self.playout.is_none() && matches!(self.exercise.state(), State::Asking | State::Wrong(None))
    }

    /// Takes the frame's input, and carries on what is under way. Returns whether the key for Next was pressed.
    pub fn update(&mut self, ui: &Ui, options: &Options, feedback: &mut Feedback) -> bool {
        let (position, last_move) = self.shown();
        let scene = Scene { eager_cursor: true, ..Scene::new(&position, last_move, self.is_movable()) };
        let (made, unused) = self.board.handle_input(ui, task_panel::layout(ui).board, &scene, options.auto_queen);
        if let Some(cause) = self.board.refusal() {
            feedback.notices.toast(cause.describe());
        }
        if let Some(tried) = made {
            self.exercise.play(tried);
        }
        let mut wants_next = false;
        for input in unused {
            match input {
                Input::Key(Key::N, modifiers) if modifiers.is_none() => wants_next = self.exercise.is_over(),
                Input::Down { .. } | Input::Visit { is_press: true, .. } | Input::Key(Key::Enter | Key::Space, _)
                    if matches!(self.exercise.state(), State::Wrong(_)) =>
                {
                    self.exercise.take_back()
                }
                _ => {}
            }
        }
        self.follow(ui, feedback);
        match *self.exercise.state() {
            State::Checking(tried) => {
                // Our own engine cannot fail.
                if let Some(Ok(analysis)) =
                    self.job.take(AnalysisJob::quick(self.exercise.history().after(tried), None))
                {
                    self.exercise.judge(&analysis);
                }
            }
            State::Replying if ui.has_come(self.followed.1 + REPLY_SECONDS) => {
                let before = self.exercise.history();
                self.exercise.reply();
                let after = self.exercise.history();
                if let Some(reply) = after.last_move() {
                    semantics::announce(ui, speech::played(before.position(), reply));
                    feedback.sounds.write(PlaySound(board::sound(reply, after.position())));
                }
            }
            _ => {}
        }
        self.follow(ui, feedback);
        if let Some(ply) = self.playout.as_mut().and_then(|playout| playout.advance(ui)) {
            feedback.sounds.write(PlaySound(board::sound(ply.played, &ply.after)));
        }
        wants_next
    }

    /// Starts the sound and the animation of a new state.
    fn follow(&mut self, ctx: &Context, feedback: &mut Feedback) {
        let (exercise, now) = (&self.exercise, ctx.time());
        if self.followed.0 == *exercise.state() {
            return;
        }
        self.followed = (exercise.state().clone(), now);
        let line = (&exercise.puzzle.start, exercise.puzzle.line.as_slice());
        let (playout, sound) = match exercise.state() {
            State::Asking => (None, None),
            State::Checking(_) | State::Replying => (None, Some(Sound::Move)),
            State::Wrong(answer) => {
                (answer.as_ref().map(|answer| Playout::new(answer.line(), 1, now)), Some(Sound::Wrong))
            }
            State::Solved => (None, Some(Sound::Right)),
            State::Shown => {
                let proof = exercise.explanation().map_or(0, |explanation| explanation.line().1.len());
                let moves = &line.1[..proof.clamp(exercise.puzzle.plies, line.1.len())];
                (Some(Playout::new((line.0, moves), exercise.played().len(), now)), None)
            }
        };
        self.playout = playout;
        feedback.sounds.write_batch(sound.map(PlaySound));
        ctx.request_repaint();
    }

    /// What the panel says, and in which colour. `prompt` says what to look for.
    fn message(&self, ui: &Ui, prompt: String) -> (String, Color32) {
        let (exercise, colours) = (&self.exercise, ui.colours());
        let why = || exercise.explanation().map(|explanation| explanation.text()).unwrap_or_default();
        match exercise.state() {
            State::Asking if exercise.played().is_empty() => (prompt, colours.text),
            State::Asking | State::Replying => (tr!("puzzle-go-on"), colours.good),
            State::Checking(_) => (tr!("chess-thinking"), colours.soft),
            State::Wrong(Some(answer)) => (format!("{} {}", tr!("puzzle-wrong"), answer.text()), colours.danger),
            State::Wrong(None) => (format!("{} {prompt}", tr!("puzzle-wrong")), colours.danger),
            State::Solved if exercise.has_deviated() => (tr!("puzzle-solved-otherwise"), colours.good),
            State::Solved => (format!("{} {}", tr!("puzzle-solved"), why()).trim_end().into(), colours.good),
            State::Shown if exercise.explanation().is_none() => (prompt, colours.text),
            State::Shown => (why(), colours.text),
        }
    }

    /// Draws the board and the panel. `panel.message` says what to look for, and `panel.left` is the button that it has
    /// once that has been found.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut panel: TaskPanel,
        painter: &mut BoardPainter,
        presses: &mut Presses,
    ) -> Option<task_panel::Press> {
        let mut layout = task_panel::layout(ui);
        layout.show(ui);
        self.draw_board(ui, &layout, painter);
        let position = self.exercise.history().position().clone();
        if let Some(tried) = self.board.ask_promotion(ui, position.turn()).and_then(|answer| self.board.promote(answer))
        {
            self.exercise.play(tried);
        }
        if typed_move::is_shown(ui, &painter.options) {
            let rect = if ui.is_stacked() { stack::row(ui, TOUCH) } else { layout.foot.cut_top(TOUCH) };
            let may_move = matches!(self.exercise.state(), State::Asking | State::Wrong(_));
            if let Some(tried) = typed_move::show(ui, rect, may_move.then_some(&position), presses) {
                self.exercise.play(tried);
            }
        }
        let (is_over, is_answered) = (self.exercise.is_over(), matches!(self.exercise.state(), State::Wrong(Some(_))));
        (panel.message, panel.ink) = self.message(ui, panel.message);
        if is_answered {
            panel.left = Some(Button::new(tr!("puzzle-try-again")).icon(icon::ARROW_U_UP_LEFT).primary());
        } else if !is_over {
            panel.left = Some(Button::new(tr!("puzzle-solution")).icon(icon::LIGHTBULB));
        }
        let press = panel.show(ui, &layout);
        match press {
            Some(task_panel::Press::Left) if is_answered => self.exercise.take_back(),
            Some(task_panel::Press::Left) if !is_over => self.exercise.give_up(),
            Some(_) => return press,
            None => {}
        }
        if self.followed.0 != *self.exercise.state() {
            ui.request_repaint();
        }
        None
    }

    fn draw_board(&self, ui: &Ui, layout: &BoardLayout, painter: &mut BoardPainter) {
        let (position, last_move) = self.shown();
        let squares = self.board.draw(ui, layout.board, &Scene::new(&position, last_move, self.is_movable()), painter);
        let arrows = match (self.exercise.state(), self.playout.as_ref().map(Playout::shown)) {
            (State::Wrong(Some(answer)), Some(1 | 2)) => answer.arrows(),
            (State::Shown, Some(0 | 1)) => {
                self.exercise.explanation().map(|explanation| explanation.arrows()).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        for arrow in arrows {
            arrows::paint(ui, &squares, arrow);
        }
    }
}
