//! The keys, the buttons beside the picture, and the verdict.

use super::{
    HangmanView, SETTER, coach,
    input::Command,
    keys,
    scene::{self, Places},
};
use crate::{
    app::{
        art::Art,
        frame::{Frame, Presses},
        game::{ActiveGame, LatestResult, Role, SharedControls},
        kit::{self, Button, Cut, Verdict, icon},
        stack,
        theme::Themed,
    },
    games::hangman::{
        GAME,
        rules::{self, Action, Hangman},
    },
    play::{Outcome, Rules},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Ui, Vec2};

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
    let ending = if role.is_online() {
        online_verdict(game, &shared)
    } else {
        game.outcome().map(|outcome| verdict(outcome, word_was(game), &shared.latest))
    };
    if let Some(ending) = ending {
        let mut buttons = Vec::new();
        if game.outcome().is_some() {
            buttons.push((Button::new(tr!("hangman-coach")).icon(icon::LIGHTBULB), coach::DIALOG));
        }
        if let Some(dialog) = shared.verdict_with(ui, scene::card(ui, places.keys), &GAME, ending, buttons) {
            shared.dialogs.open(dialog);
        }
    } else {
        let rect = if ui.is_stacked() { keys::stack_rows(ui, game) } else { places.keys };
        if let Some(letter) = keys::show(ui, rect, &active, role.plays(game.to_act())) {
            presses.trigger(Command::Letter(letter));
        }
    }

    if scene::is_setting_word(&active, *role) {
        word_buttons(ui, places.side, &view, &mut presses);
        let (_, place) = places.picture_and_button();
        return if ui.is_stacked() { shared.stack_options(ui, &GAME) } else { shared.options_button(ui, place, &GAME) };
    }
    let (row, options) = if ui.is_stacked() {
        (stack::row(ui, Button::HEIGHT), stack::row(ui, Button::HEIGHT))
    } else {
        let mut row = places.buttons;
        let options = row.cut_right(kit::TOUCH);
        (row, options)
    };
    shared.options_button(ui, options, &GAME);
    let awaits_hint = active.unanswered().any(|action| *action == Action::Hint);
    let can_hint = game.can_hint() && !awaits_hint && *role != Role::Online(SETTER) && !active.is_ended_by_server();
    let (label, note) = match view.clue {
        Some(_) if !game.has_clue() => (tr!("hangman-clue"), tr!("hangman-clue-note")),
        _ => (tr!("hint"), tr!("hangman-hint-note")),
    };
    let hint = Button::new(&label).icon(icon::LIGHTBULB).spoken(format!("{label}: {note}"));
    if hint.enabled(can_hint).respond(ui, row).on_hover_text(note).clicked() {
        presses.trigger(Command::Hint);
    }
}

/// The friend types the word on the drawn keys, so that no phone's keyboard shows or remembers it.
fn word_buttons(ui: &Ui, mut rect: Rect, view: &HangmanView, presses: &mut Presses) {
    let is_word = rules::is_word(&rules::normalize(&view.secret));
    let buttons = vec![
        (Button::new(tr!("hangman-rub-out")).icon(icon::BACKSPACE), Command::RubOut),
        (Button::new(tr!("hangman-peek")).icon(icon::EYE).selected(view.peeking), Command::TogglePeek),
        (Button::new(tr!("hangman-ready")).icon(icon::CHECK).primary().enabled(is_word), Command::SetWord),
    ];
    if ui.is_stacked() {
        if let Some(command) = kit::stack_tools(ui, buttons) {
            presses.trigger(command);
        }
        return;
    }
    let mut row = rect.cut_bottom(Button::HEIGHT);
    let places = if row.width() >= 3.0 * Button::HEIGHT + 2.0 * kit::GAP {
        [row.cut_left(Button::HEIGHT), row.cut_left(Button::HEIGHT), row]
    } else {
        // The gaps give way, so that each button is wide enough for a finger.
        row.columns().map(|place| Rect::from_center_size(place.center(), place.size().max(Vec2::splat(kit::TOUCH))))
    };
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if button.put(ui, place) {
            presses.trigger(command);
        }
    }
}

fn word_was(game: &Hangman) -> String {
    tr!("hangman-word-was", word = game.setup().word.as_str())
}

/// It tells the word however the round has ended, if the server has sent that.
fn online_verdict(game: &Hangman, shared: &SharedControls) -> Option<Verdict> {
    let mut verdict = shared.online_verdict(|_| String::new())?;
    if rules::is_word(&game.setup().word) {
        verdict.detail = format!("{}\n{}", verdict.detail, word_was(game)).trim_start().into();
    }
    Some(verdict)
}

fn verdict(outcome: Outcome, mut detail: String, latest: &LatestResult) -> Verdict {
    if let Some(line) = latest.streak_line() {
        detail += &format!("\n{line}");
    }
    let (art, title) =
        if outcome == Outcome::Won { ("hangman/saved", "you-won") } else { ("hangman/lost", "you-lost") };
    Verdict { art: Art::named(art), title: tr!(title), detail }
}
