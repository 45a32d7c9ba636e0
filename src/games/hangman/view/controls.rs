//! The keys, the buttons beside the picture, and the verdict.

use super::{
    HangmanView, SETTER,
    input::Command,
    keys,
    scene::{self, Places},
};
use crate::{
    app::{
        art::Art,
        frame::{Frame, Presses},
        game::{ActiveGame, LatestResult, Role, SharedControls},
        kit::{self, Button, Cut, Text, Verdict, icon},
    },
    games::hangman::{
        GAME,
        rules::{self, Action, Hangman},
    },
    play::{Outcome, Rules},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Ui};

pub fn draw(
    active: Res<ActiveGame<Hangman>>,
    role: Res<Role>,
    view: Res<HangmanView>,
    frame: Res<Frame>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
) {
    let (ui, game) = (&frame.screen_ui("hangman-controls"), active.game());
    let places = Places::new(ui);
    let word_was = || tr!("hangman-word-was", word = game.setup().word.as_str());
    let ending = if role.is_online() {
        shared.online_verdict(|_| word_was())
    } else {
        game.outcome().map(|outcome| verdict(outcome, word_was(), &shared.latest))
    };
    if let Some(ending) = ending {
        shared.verdict(ui, scene::card(ui, places.keys), &GAME, ending);
    } else if let Some(letter) = keys::show(ui, places.keys, &active, role.plays(game.to_act())) {
        presses.trigger(Command::Letter(letter));
    }

    if scene::is_setting_word(&active, *role) {
        return word_buttons(ui, places.side, &view, *role, &mut presses);
    }
    let mut row = places.buttons;
    shared.options_button(ui, row.cut_right(kit::TOUCH), &GAME);
    let awaits_hint = active.unanswered().any(|action| *action == Action::Hint);
    let can_hint = game.can_hint() && !awaits_hint && *role != Role::Online(SETTER) && !active.is_called_off();
    let hint = Button::new(tr!("hint")).icon(icon::LIGHTBULB).enabled(can_hint);
    if hint.respond(ui, row).on_hover_text(tr!("hangman-hint-note")).clicked() {
        presses.trigger(Command::Hint);
    }
}

/// The friend types the word on the drawn keys, so that no phone's keyboard shows or remembers it.
fn word_buttons(ui: &Ui, mut rect: Rect, view: &HangmanView, role: Role, presses: &mut Presses) {
    let mut row = rect.cut_bottom(Button::HEIGHT);
    let prompt = if role.is_online() { "hangman-type-for-rival" } else { "hangman-type-secret" };
    Text::new(tr!(prompt)).centred().put(ui, rect);
    let small = (row.width() / 3.0 - 5.0).min(Button::HEIGHT);
    if Button::new(tr!("hangman-rub-out")).icon(icon::BACKSPACE).put(ui, row.cut_left(small)) {
        presses.trigger(Command::RubOut);
    }
    if Button::new(tr!("hangman-peek")).icon(icon::EYE).selected(view.peeking).put(ui, row.cut_left(small)) {
        presses.trigger(Command::TogglePeek);
    }
    let is_word = rules::is_word(&rules::normalize(&view.secret));
    if Button::new(tr!("hangman-ready")).icon(icon::CHECK).primary().enabled(is_word).put(ui, row) {
        presses.trigger(Command::SetWord);
    }
}

fn verdict(outcome: Outcome, mut detail: String, latest: &LatestResult) -> Verdict {
    if let Some(line) = latest.streak_line() {
        detail += &format!("\n{line}");
    }
    let (art, title) =
        if outcome == Outcome::Won { ("hangman/saved", "you-won") } else { ("hangman/lost", "you-lost") };
    Verdict { art: Art::named(art), title: tr!(title), detail }
}
