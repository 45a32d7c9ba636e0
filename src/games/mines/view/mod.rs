//! How Minesweeper looks and is played.

mod field;
mod hand;
mod options;
mod panel;
#[cfg(test)]
mod tests;

use super::{
    grid::Cell,
    layout,
    rules::{Action, Face, Mines},
    setup::Setup,
};
use crate::{
    app::{
        Shell,
        board::{self, Input},
        kit,
        lens::Lens,
        nav::Go,
        sound::Sound,
        table::{self, View},
    },
    play::{Day, Name, Outcome, Rules, Session},
};
use bevy_egui::egui::{Key, Ui};
use field::{Field, Ripple};
use hand::{Gesture, Hand};

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(table::plugin::<MinesView>);
}

struct MinesView {
    hand: Hand,
    lens: Lens,
    /// Whether the field has been on screen.
    seen: bool,
    ripple: Ripple,
    /// The keyboard's cell, once a key has been used.
    cursor: Option<Cell>,
    /// A plain press flags instead of digging.
    flagging: bool,
}

impl View for MinesView {
    type Rules = Mines;
    type Draft = options::Draft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        (shell.settings.mines.size().into(), vec![shell.settings.player.clone()])
    }

    fn daily(day: Day, _: &Shell) -> Option<Setup> {
        Setup::daily(day)
    }

    fn new(session: &mut Session<Mines>, _: &Shell) -> Self {
        let (hand, lens, ripple) = (Hand::default(), Lens::default(), Ripple::new(session.game()));
        Self { hand, lens, seen: false, ripple, cursor: None, flagging: false }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Mines>, shell: &mut Shell) {
        let grid = session.game().grid();
        let seating = Field::seat(ui, grid, &mut self.lens);
        if !std::mem::replace(&mut self.seen, true) && shell.frame.touch && self.lens.is_fine() {
            self.zoom_in(ui, session.game());
        }
        for input in board::inputs(ui, self.lens.view()) {
            let input = if self.lens.feel(input) { Input::Cancel } else { input };
            let field = Field::new(ui, &self.lens, grid);
            let gesture = match input.key() {
                Some(key) => self.key(key, &field, session, shell),
                None if session.paused => self.hand.feel(Input::Cancel, &field, ui.time()),
                None => self.hand.feel(input, &field, ui.time()),
            };
            if matches!(input, Input::Down { .. }) {
                self.cursor = None;
            }
            if let Some(gesture) = gesture {
                self.act(gesture, ui.time(), session, shell);
            }
        }
        self.lens.rest(ui);
        let field = Field::new(ui, &self.lens, grid);
        if let Some(gesture) = self.hand.long_press(ui, &field, session.game()) {
            self.act(gesture, ui.time(), session, shell);
        }

        let sunk = if self.flagging { Vec::new() } else { self.hand.sunk(ui, &field, session.game()) };
        panel::head(ui, &seating, session, !sunk.is_empty(), shell);
        self.foot(ui, &seating, session, shell);
        if session.paused {
            session.paused = !kit::curtain(ui, field.rect());
        } else {
            field.draw(ui, session.game(), &self.ripple, &sunk, self.cursor, &mut shell.stage);
            self.lens.paint_bars(ui);
        }
    }

    fn options(ui: &mut Ui, draft: &mut options::Draft, shell: &mut Shell) -> bool {
        options::show(ui, draft, &mut shell.settings.mines)
    }
}

impl MinesView {
    fn zoom_in(&mut self, ui: &Ui, game: &Mines) {
        self.lens.zoom_in(Field::new(ui, &self.lens, game.grid()).place(game.focus()));
    }

    fn key(&mut self, key: Key, field: &Field, session: &mut Session<Mines>, shell: &mut Shell) -> Option<Gesture> {
        let centre = session.game().focus();
        match key {
            Key::F2 => shell.nav.go(Go::New(Mines::GAME)),
            key if table::pause_key(key, session) => {}
            Key::Space | Key::Enter => return Some(Gesture::Press(*self.cursor.get_or_insert(centre))),
            Key::F => return Some(Gesture::Mark(*self.cursor.get_or_insert(centre))),
            arrow => {
                let next = field.step(self.cursor.unwrap_or(centre), arrow)?;
                self.lens.reveal(field.place(*self.cursor.insert(self.cursor.map_or(centre, |_| next))));
            }
        }
        None
    }

    fn act(&mut self, gesture: Gesture, now: f64, session: &mut Session<Mines>, shell: &mut Shell) {
        let (game, cell) = (session.game(), gesture.cell());
        let marks = match gesture {
            Gesture::Press(_) => self.flagging,
            Gesture::LongPress(_) => !self.flagging,
            Gesture::Mark(_) | Gesture::Chord(_) => true,
        };
        let (action, sound) = match (gesture, game.faces()[cell]) {
            (Gesture::Chord(_), _) | (Gesture::Press(_), Face::Number(_)) => (Action::Chord(cell), Sound::Tap),
            (_, Face::Covered) if marks => (Action::Flag(cell), Sound::Mark),
            (_, Face::Flag) if marks && shell.settings.mines.question_marks => (Action::Question(cell), Sound::Unmark),
            _ if marks => (Action::Unmark(cell), Sound::Unmark),
            _ if game.is_dealt() => (Action::Open(cell), Sound::Tap),
            _ => match game.given() {
                Some(given) if given.start != cell => return shell.notices.say(tr!("mines-start-here")),
                Some(given) => (Action::Start { cell, mines: given.mines.clone() }, Sound::Tap),
                None => (Action::Start { cell, mines: layout::deal(game.size(), cell, &mut rand::rng()) }, Sound::Tap),
            },
        };
        if session.act(action).is_ok() {
            if session.game().outcome().is_some() {
                self.lens.zoom_out();
            }
            let changed = self.ripple.spread(session.game(), cell, now);
            shell.sounds.play(match session.game().outcome() {
                Some(Outcome::Lost) => Sound::Boom,
                _ if changed > 8 => Sound::Sweep,
                _ => sound,
            });
        }
    }
}
