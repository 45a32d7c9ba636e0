//! How hangman looks and is played.

mod coach;
mod controls;
mod deal;
mod input;
mod keys;
mod options;
mod scene;
mod speech;
#[cfg(test)]
mod tests;

use super::{
    Options, clues,
    lexicon::{self, Level, Lexicon},
    online::MatchOptions,
    rules::{Hangman, Setup},
};
use crate::{
    app::{
        self,
        frame::Frame,
        game::{GameChanged, Role, Systems, View},
        online::{self, OnlineView},
        sound::Sound,
    },
    play::{Day, Millis, Person, Seat, Session},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// The seat of the friend who sets the word.
const SETTER: Seat = 1;

pub fn plugin(app: &mut App) {
    app::add_game::<HangmanView>(app);
    app.add_plugins(coach::plugin).add_observer(input::execute);
}

#[derive(Resource, Default)]
pub struct HangmanView {
    /// The friend's word so far, and whether it is in sight.
    secret: String,
    peeking: bool,
    /// What the friend must be told about a letter that they have typed.
    remark: Option<String>,
    /// The letter that was found last, and when.
    found: Option<(char, f64)>,
    /// When the last miss was.
    missed: Option<f64>,
    /// The word's clue, and the name of its picture, at the levels that have them.
    clue: Option<&'static str>,
    picture: Option<&'static str>,
    /// The language that new words were in when the game was opened.
    language: Option<&'static str>,
}

impl View for HangmanView {
    type Rules = Hangman;
    type Options = Options;
    type Draft = options::Draft;
    const ONLINE: Option<fn(&mut App)> = Some(online::view_plugin::<Self>);

    fn systems() -> Systems {
        Systems {
            input: (input::read_keys, input::follow_language).chain(),
            react: animate.into_configs(),
            draw: scene::draw.into_configs(),
            controls: controls::draw.into_configs(),
        }
    }

    fn deal(options: &Options, settings: &Settings, store: &mut CachedStore) -> (Setup, Vec<Person>) {
        (deal::setup(options, store), vec![settings.player.clone()])
    }

    fn daily(day: Day, options: &Options) -> Option<Setup> {
        Setup::daily(day, &Lexicon::of(deal::language(options)))
    }

    fn new(session: &Session<Hangman>, role: Role, _: f64) -> Self {
        let Setup { word, alphabet, level, .. } = session.setup();
        let language = lexicon::language_of(alphabet).unwrap_or_default();
        let of_word = |wanted: Level| move |(known, clue)| (level == wanted.id() && known == word).then_some(clue);
        Self {
            // Online, the guesser has a screen of their own.
            peeking: role.is_online(),
            clue: clues::hard_words(language).find_map(of_word(Level::Expert)),
            picture: clues::picture_words(language).find_map(of_word(Level::Pictures)),
            ..Self::default()
        }
    }

    fn sound(change: &GameChanged<Hangman>) -> Option<Sound> {
        let has_tried = change.after.tries() != change.before.tries();
        has_tried.then(|| if found_letter(change).is_some() { Sound::Right } else { Sound::Wrong })
    }

    fn announce(change: &GameChanged<Hangman>, _: &Session<Hangman>, _: Role) -> Option<String> {
        speech::change(change)
    }

    fn options(
        ui: &mut Ui,
        draft: &mut options::Draft,
        options: &mut Options,
        _: &mut Settings,
        store: &mut CachedStore,
    ) -> bool {
        options::show(ui, draft, options, store)
    }

    /// The letters that have been tried.
    fn replay_note(&self, game: &Hangman, _: Millis) -> String {
        game.tries().0.iter().map(|&letter| keys::capital(letter).to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl OnlineView for HangmanView {
    type Online = super::Online;

    fn match_options(ui: &mut Ui, options: &mut Options) -> MatchOptions {
        options::language(ui, options);
        MatchOptions { language: deal::language(options).into() }
    }
}

fn found_letter(GameChanged { before, after, .. }: &GameChanged<Hangman>) -> Option<char> {
    after.setup().word.chars().find(|&letter| after.is_shown(letter) && !before.is_shown(letter))
}

fn animate(mut view: ResMut<HangmanView>, mut changes: MessageReader<GameChanged<Hangman>>, frame: Res<Frame>) {
    for change in changes.read() {
        if let Some(letter) = found_letter(change) {
            view.found = Some((letter, frame.ctx.time()));
        }
        if change.after.misses() > change.before.misses() {
            view.missed = Some(frame.ctx.time());
        }
    }
}
