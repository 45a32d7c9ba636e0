//! How memory looks and is played.

mod cards;
mod options;
mod panel;
#[cfg(test)]
mod tests;

use super::{
    computer, duel,
    options::Mode,
    rules::{Action, Card, Memory, Setup},
};
use crate::{
    app::{
        Shell,
        board::{self, Input, Seating, Wish},
        frame::Timed,
        kit::{self, Verdict},
        screens::players,
        sound::Sound,
        table::{self, View},
    },
    play::{Day, Name, Session},
};
use bevy_egui::egui::{Key, PointerButton, Ui};
use cards::{Flips, Spread};

/// How long a miss stays up, unless a press comes sooner.
const MISS_SECONDS: f64 = 1.1;
const COMPUTER_SECONDS: f64 = 0.8;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(table::plugin::<MemoryView>);
}

struct MemoryView {
    flips: Flips,
    cursor: Option<Card>,
    /// When the last card was turned.
    turned: f64,
}

impl View for MemoryView {
    type Rules = Memory;
    type Duel = Memory;
    type Draft = players::OpponentDraft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        let settings = &shell.settings;
        let friend = (settings.memory.mode == Mode::Friend).then(|| settings.opponent.clone());
        (Setup::deal(&settings.memory, &mut rand::rng()), [settings.player.clone()].into_iter().chain(friend).collect())
    }

    fn daily(day: Day, _: &Shell) -> Option<Setup> {
        Setup::daily(day)
    }

    fn new(_: &mut Session<Memory>, shell: &mut Shell) -> Self {
        Self { flips: Flips::default(), cursor: None, turned: shell.frame.ctx.time() }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Memory>, shell: &mut Shell) {
        let count = session.game().setup().cards.len();
        let seating = Seating::new(
            ui,
            Wish { board: Spread::largest(ui, count), head: panel::HEAD, foot: (Verdict::HEIGHT, Verdict::HEIGHT) },
        );
        let spread = Spread::new(ui, seating.board, count);
        // The rules refuse this until the time is up.
        session.act(Action::Timeout).ok();

        for input in board::inputs(ui, spread.geometry.rect) {
            let card =
                self.feel(input, &spread, session).filter(|_| !session.paused && !session.game().computer_to_act());
            self.turn(card, session, shell);
        }
        let game = session.game();
        let thinking = COMPUTER_SECONDS + if game.miss().is_some() { MISS_SECONDS } else { 0.0 };
        if game.computer_to_act() && !kit::dialog_is_open(ui) && ui.has_come(self.turned + thinking) {
            let card = computer::choose(game.shown(), &game.in_play(), game.setup().recall, &mut rand::rng());
            self.turn(card, session, shell);
        }

        panel::show(ui, &seating, session, shell);
        if session.paused {
            session.paused = !kit::curtain(ui, spread.geometry.rect);
            return;
        }
        let game = session.game();
        let miss =
            game.miss().filter(|_| game.setup().mode == Mode::Relaxed || !ui.has_come(self.turned + MISS_SECONDS));
        let up: Vec<Card> = miss.into_iter().flatten().chain(game.first().map(|(card, _)| card)).collect();
        spread.draw(ui, game, &up, self.cursor, &mut self.flips, &mut shell.stage);
    }

    fn options(ui: &mut Ui, draft: &mut Self::Draft, shell: &mut Shell) -> bool {
        options::show(ui, draft, &mut shell.settings)
    }

    fn wish(ui: &mut Ui, shell: &mut Shell) -> duel::Wish {
        let options = &mut shell.settings.memory;
        options::cards(ui, options);
        duel::Wish { pairs: options.pairs, pictures: options.pictures }
    }

    fn hear(&mut self, before: &Memory, now: &Session<Memory>, _: &duel::Sight, shell: &mut Shell) {
        let has_paired = now.game().in_play() != before.in_play();
        if has_paired || now.game().shown() != before.shown() {
            self.show_turn(has_paired, shell);
        }
    }
}

impl MemoryView {
    /// A card turns as the button goes down, so that the fastest presses are never lost to a slide.
    fn feel(&mut self, input: Input, spread: &Spread, session: &mut Session<Memory>) -> Option<Card> {
        if let Input::Down { at, button: PointerButton::Primary, .. } = input {
            self.cursor = None;
            return spread.card_at(at);
        }
        match input.key()? {
            key if table::pause_key(key, session) => {}
            Key::Space | Key::Enter => return Some(*self.cursor.get_or_insert(0)),
            arrow => {
                self.cursor =
                    Some(spread.step(self.cursor.unwrap_or(0), arrow)?).filter(|_| self.cursor.is_some()).or(Some(0))
            }
        }
        None
    }

    fn turn(&mut self, card: Option<Card>, session: &mut Session<Memory>, shell: &mut Shell) {
        let turned = card.filter(|&card| !session.is_called_off() && session.act(Action::Turn(card)).is_ok());
        if let Some(card) = turned.filter(|_| session.own_seat().is_none()) {
            self.show_turn(session.game().owner(card).is_some(), shell);
        }
    }

    fn show_turn(&mut self, has_paired: bool, shell: &mut Shell) {
        self.turned = shell.frame.ctx.time();
        shell.sounds.play(if has_paired { Sound::Right } else { Sound::Flip });
    }
}
