//! Turns typed and pressed letters into guesses, or into the word that a friend sets.

use super::HangmanView;
use crate::{
    app::{
        board,
        frame::Frame,
        game::{Act, ActiveGame, Role, StartGame},
        kit,
        sound::{PlaySound, Sound},
    },
    games::hangman::{
        GAME,
        rules::{self, Action, Hangman, MAX_WORD_LENGTH},
    },
    play::{Rules, Session},
};
use bevy::prelude::*;
use bevy_egui::egui::Key;

#[derive(Event, Clone, Copy)]
pub enum Command {
    Letter(char),
    Hint,
    /// The last three are for the friend who sets the word.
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
            Key::Enter if active.is_over() => commands.trigger(StartGame::AskFirst(&GAME)),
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
            for letter in
                typed.to_lowercase().filter(|&c| game.setup().alphabet.contains(c) || rules::is_punctuation(c))
            {
                if view.secret.chars().count() < MAX_WORD_LENGTH {
                    view.secret.push(letter);
                    sounds.write(PlaySound(Sound::Tap));
                }
            }
        }
        Command::Letter(typed) => {
            for letter in rules::normalize(&typed.to_string()).chars() {
                act_once(Action::Guess(letter), &active, &mut commands);
            }
        }
        Command::Hint => act_once(Action::Hint, &active, &mut commands),
        Command::RubOut => {
            view.secret.pop();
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

/// Online, pressing again while the server has not answered adds nothing.
fn act_once(action: Action, session: &Session<Hangman>, commands: &mut Commands) {
    if session.unanswered().all(|waiting| *waiting != action) {
        commands.trigger(Act::<Hangman>::new(action));
    }
}
