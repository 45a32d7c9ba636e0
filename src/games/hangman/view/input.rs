//! Turns typed and pressed letters into guesses, or into the word that a friend sets.

use super::{HangmanView, deal};
use crate::{
    app::{
        board,
        frame::Frame,
        game::{Act, ActiveGame, Role, StartGame},
        kit,
        nav::Navigate,
        settings::ActiveOptions,
        sound::{PlaySound, Sound},
    },
    games::hangman::{
        GAME, Options,
        rules::{self, Action, Hangman, MAX_WORD_LENGTH},
    },
    play::{Rules, Session, SessionKind},
};
use bevy::prelude::*;
use bevy_egui::egui::Key;

#[derive(Event, Clone, Copy)]
pub enum Command {
    Letter(char),
    Hint,
    // The last three are for the friend who sets the word.
    RubOut,
    TogglePeek,
    SetWord,
}

pub fn read_keys(active: Res<ActiveGame<Hangman>>, frame: Res<Frame>, mut commands: Commands) {
    let ui = frame.screen_ui("hangman-input");
    if kit::is_reachable(&ui) {
        for typed in frame.typed.chars() {
            commands.trigger(if typed == '?' { Command::Hint } else { Command::Letter(typed) });
        }
    }
    for key in board::keys(&ui) {
        match key {
            Key::Enter if active.is_over() => commands.trigger(StartGame::Next(&GAME)),
            Key::Enter => commands.trigger(Command::SetWord),
            Key::Backspace => commands.trigger(Command::RubOut),
            _ => {}
        }
    }
}

pub fn execute(
    command: On<Command>,
    active: Res<ActiveGame<Hangman>>,
    role: Res<Role>,
    mut view: ResMut<HangmanView>,
    mut sounds: MessageWriter<PlaySound>,
    mut commands: Commands,
) {
    let game = active.game();
    if active.is_over() || !role.plays(game.to_act()) {
        return;
    }
    match *command {
        Command::Letter(typed) if game.awaits_word() => {
            let letters = if typed == ' ' { " ".into() } else { rules::normalize(&typed.to_string()) };
            for letter in letters.chars() {
                if let Some(remark) = add_letter(&mut view.secret, letter, &game.setup().alphabet) {
                    view.remark = Some(remark);
                }
                sounds.write(PlaySound(Sound::Tap));
            }
        }
        Command::Letter(typed) => {
            for letter in rules::normalize(&typed.to_string()).chars() {
                act_once(Action::Guess(letter), &active, &mut commands);
            }
        }
        Command::Hint if view.clue.is_some() && !game.has_clue() => act_once(Action::Clue, &active, &mut commands),
        Command::Hint => act_once(Action::Hint, &active, &mut commands),
        Command::RubOut => {
            view.secret.pop();
            view.remark = None;
        }
        Command::TogglePeek => view.peeking = !view.peeking,
        Command::SetWord => {
            let action = Action::Word(rules::normalize(&view.secret));
            if active.allows(&action) {
                commands.trigger(Act::<Hangman>::new(action));
                *view = HangmanView::default();
            }
        }
    }
}

/// Returns what the friend must be told, if the letter cannot go into the word as it is.
fn add_letter(secret: &mut String, letter: char, alphabet: &str) -> Option<String> {
    let Some(key) = rules::key_for(letter, alphabet) else {
        return Some(tr!("hangman-no-key", letter = letter.to_string()));
    };
    if secret.chars().count() >= MAX_WORD_LENGTH {
        return Some(tr!("hangman-too-long", most = MAX_WORD_LENGTH));
    }
    if key != ' ' || !(secret.is_empty() || secret.ends_with(' ')) {
        secret.push(key);
    }
    (key != letter).then(|| tr!("hangman-accent-dropped"))
}

/// Deals an untouched game again when the language of the words has changed.
pub fn follow_language(
    active: Res<ActiveGame<Hangman>>,
    role: Res<Role>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut view: ResMut<HangmanView>,
    mut navigate: MessageWriter<Navigate>,
) {
    let language = deal::language(&options);
    let is_untouched = *role == Role::Local && active.actions() == 0 && view.secret.is_empty();
    if *view.language.get_or_insert(language) == language || !is_untouched || kit::dialog_is_open(&frame.ctx) {
        return;
    }
    match active.kind() {
        None => navigate.write(Navigate::New(&GAME)),
        Some(&SessionKind::Daily(day)) => navigate.write(Navigate::Day(&GAME, day)),
        Some(_) => return,
    };
}

/// Online, pressing again while the server has not answered adds nothing.
fn act_once(action: Action, session: &Session<Hangman>, commands: &mut Commands) {
    if session.unanswered().all(|waiting| *waiting != action) {
        commands.trigger(Act::<Hangman>::new(action));
    }
}
