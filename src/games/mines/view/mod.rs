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
    size::Size,
};
use crate::{
    app::{
        Shell,
        board::{self, Input, Seating, Wish},
        kit::{self, Verdict},
        nav::Go,
        sound::Sound,
        table::{self, View},
    },
    play::{Name, Outcome, Rules, Session},
};
use bevy_egui::egui::{Key, Ui};
use field::{Field, Ripple};
use hand::{Gesture, Hand};

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(table::plugin::<MinesView>);
}

struct MinesView {
    hand: Hand,
    ripple: Ripple,
    /// The keyboard's cell, once a key has been used.
    cursor: Option<Cell>,
    /// A plain press flags instead of digging.
    flagging: bool,
}

impl View for MinesView {
    type Rules = Mines;
    type Draft = options::Draft;

    fn deal(shell: &mut Shell) -> (Size, Vec<Name>) {
        (shell.settings.mines.size(), vec![shell.settings.player.clone()])
    }

    fn new(session: &mut Session<Mines>, _: &Shell) -> Self {
        Self { hand: Hand::default(), ripple: Ripple::new(session.game()), cursor: None, flagging: false }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Mines>, shell: &mut Shell) {
        let grid = session.game().grid();
        let wish =
            Wish { board: Field::largest(ui, grid), head: panel::HEAD, foot: (Verdict::HEIGHT, Verdict::HEIGHT) };
        let seating = Seating::new(ui, wish);
        let field = Field::new(ui, seating.board, grid);
        session.paused |= kit::dialog_is_open(ui) && session.game().is_underway();

        for input in board::inputs(ui, field.rect()) {
            let gesture = match input {
                Input::Key(key, modifiers) if !modifiers.command && !modifiers.alt => {
                    self.key(key, &field, session, shell)
                }
                _ if session.paused => self.hand.feel(Input::Cancel, &field, ui.time()),
                _ => self.hand.feel(input, &field, ui.time()),
            };
            if matches!(input, Input::Down { .. }) {
                self.cursor = None;
            }
            if let Some(gesture) = gesture {
                self.act(gesture, ui.time(), session, shell);
            }
        }
        if let Some(gesture) = self.hand.long_press(ui, &field, session.game()) {
            self.act(gesture, ui.time(), session, shell);
        }

        let sunk = if self.flagging { Vec::new() } else { self.hand.sunk(ui, &field, session.game()) };
        panel::head(ui, &seating, session, !sunk.is_empty(), shell);
        panel::foot(ui, &seating, session, &mut self.flagging, shell);
        if session.paused {
            session.paused = !kit::curtain(ui, field.rect());
        } else {
            field.draw(ui, session.game(), &self.ripple, &sunk, self.cursor, &mut shell.stage);
        }
    }

    fn options(ui: &mut Ui, draft: &mut options::Draft, shell: &mut Shell) -> bool {
        options::show(ui, draft, &mut shell.settings.mines)
    }
}

impl MinesView {
    fn key(&mut self, key: Key, field: &Field, session: &mut Session<Mines>, shell: &mut Shell) -> Option<Gesture> {
        let grid = session.game().grid();
        let centre = grid.cell(grid.width / 2, grid.height / 2);
        match key {
            Key::F2 => shell.nav.go(Go::New(Mines::GAME)),
            Key::P | Key::Escape => session.paused = !session.paused && session.game().is_underway(),
            Key::Space | Key::Enter if session.paused => session.paused = false,
            _ if session.paused => {}
            Key::Space | Key::Enter => return Some(Gesture::Press(*self.cursor.get_or_insert(centre))),
            Key::F => return Some(Gesture::Mark(*self.cursor.get_or_insert(centre))),
            arrow => {
                let next = field.step(self.cursor.unwrap_or(centre), arrow)?;
                self.cursor = Some(self.cursor.map_or(centre, |_| next));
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
            _ => (Action::Start { cell, mines: layout::deal(game.size(), cell, &mut rand::rng()) }, Sound::Tap),
        };
        if session.act(action).is_ok() {
            let changed = self.ripple.spread(session.game(), cell, now);
            shell.sounds.play(match session.game().outcome() {
                Some(Outcome::Lost) => Sound::Boom,
                _ if changed > 8 => Sound::Sweep,
                _ => sound,
            });
        }
    }
}
