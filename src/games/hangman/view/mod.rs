//! How hangman looks and is played.

mod keys;
mod options;
mod scene;
#[cfg(test)]
mod tests;

use super::{
    GAME, duel,
    lexicon::{Dealt, Lexicon},
    options::Source,
    own_list,
    rules::{self, Action, Hangman, LONGEST_WORD, MISSES, Setup},
};
use crate::{
    app::{
        Shell,
        art::Art,
        board::{self, Input},
        kit::{self, Button, Cut, Text, Verdict, icon},
        sound::Sound,
        table::{self, View},
        theme::Themed,
    },
    i18n,
    play::{Day, Name, Outcome, Rules, Session},
};
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use scene::Places;

/// The note in the store that holds the player's own list.
const OWN_LIST: &str = "hangman/own-list";

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(table::plugin::<HangmanView>);
}

#[derive(Default)]
struct HangmanView {
    /// The friend's word so far, and whether it is in sight.
    secret: String,
    peeking: bool,
    /// The letter that showed last, and when; and when the last miss was.
    found: Option<(char, f64)>,
    missed: Option<f64>,
}

impl View for HangmanView {
    type Rules = Hangman;
    type Duel = Hangman;
    type Draft = options::Draft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        let options = shell.settings.hangman.clone();
        let lexicon = lexicon(shell);
        let own = shell.library.note(OWN_LIST);
        let mut deal = |list: &str, pool: Vec<&str>| {
            let key = format!("hangman/dealt/{list}");
            let mut dealt = Dealt::parse(&shell.library.note(&key));
            let word = dealt.deal(&pool, &mut rand::rng()).unwrap_or_default().to_owned();
            shell.library.set_note(&key, dealt.note());
            word
        };
        let alphabet = lexicon.alphabet.clone();
        let setup = match options.source {
            Source::Friend => Setup::for_friend(alphabet),
            Source::Own if !own.is_empty() => {
                let alphabet = own_list::alphabet(own.lines(), &alphabet);
                Setup {
                    word: deal("own", own.lines().collect()),
                    alphabet,
                    category: "own".into(),
                    level: "own".into(),
                }
            }
            _ => {
                let word = deal(
                    lexicon.language,
                    lexicon.pool(options.level, options.category).map(|word| word.text).collect(),
                );
                let category = lexicon.words.iter().find(|known| known.text == word).map(|known| known.category.id());
                Setup { word, alphabet, category: category.unwrap_or_default(), level: options.level.id().into() }
            }
        };
        (setup, vec![shell.settings.player.clone()])
    }

    fn daily(day: Day, shell: &Shell) -> Option<Setup> {
        Setup::daily(day, &lexicon(shell))
    }

    fn new(session: &mut Session<Hangman>, _: &mut Shell) -> Self {
        // Online, the guesser has a screen of their own.
        Self { peeking: session.own_seat().is_some(), ..Self::default() }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Hangman>, shell: &mut Shell) {
        let places = Places::new(ui);
        let keys: Vec<_> = board::inputs(ui, places.picture).into_iter().filter_map(Input::key).collect();
        let mut typed = if kit::is_reachable(ui) { shell.frame.typed.clone() } else { String::new() };
        let game = session.game().clone();
        let (seat, is_over) = (session.own_seat(), session.is_called_off() || game.outcome().is_some());
        let is_watching = seat.is_some_and(|seat| seat != game.to_act());
        let ending = match seat {
            Some(_) => shell.online.verdict(|_| tr!("hangman-word-was", word = game.setup().word.as_str())),
            None => game.outcome().map(|outcome| verdict(&game, outcome, shell)),
        };
        match ending {
            Some(ending) => ending.put_in_card(ui, places.keys, shell),
            None => typed.extend(keys::show(ui, places.keys, &game, !is_watching)),
        }

        if is_over || is_watching {
            side(ui, places.side, session, shell);
            if is_over && keys.contains(&Key::Enter) {
                shell.start(&GAME);
            }
        } else if game.awaits_word() {
            self.set_word(ui, places.side, &typed, &keys, session, shell);
        } else {
            let hint = side(ui, places.side, session, shell) || typed.contains('?');
            for action in rules::normal(&typed).chars().map(Action::Guess).chain(hint.then_some(Action::Hint)) {
                let before = session.game().clone();
                if session.act(action).is_ok() {
                    self.show_try(&before, session.game(), shell);
                }
            }
        }
        scene::picture(ui, places.picture, session.game().misses(), self.missed, shell);
        match session.game().awaits_word() {
            true if is_over => {}
            true if is_watching => {
                _ = Text::new(tr!("hangman-rival-sets", name = session.player(1).to_string()))
                    .size(20.0)
                    .centred()
                    .put(ui, places.word)
            }
            true => scene::secret(ui, places.word, &self.secret, self.peeking),
            false => scene::word(ui, places.word, session.game(), self.found, seat == Some(1)),
        }
    }

    fn options(ui: &mut Ui, draft: &mut options::Draft, shell: &mut Shell) -> bool {
        options::show(ui, draft, shell)
    }

    fn wish(ui: &mut Ui, shell: &mut Shell) -> duel::Wish {
        options::language(ui, &mut shell.settings.hangman);
        duel::Wish { language: language(shell).into() }
    }

    fn hear(&mut self, before: &Hangman, now: &Session<Hangman>, _: &duel::Sight, shell: &mut Shell) {
        self.show_try(before, now.game(), shell);
    }
}

impl HangmanView {
    fn show_try(&mut self, before: &Hangman, game: &Hangman, shell: &mut Shell) {
        if game.tries() == before.tries() {
            return;
        }
        let now = shell.frame.ctx.time();
        let found = game.setup().word.chars().find(|&letter| game.is_shown(letter) && !before.is_shown(letter));
        self.found = found.map(|letter| (letter, now)).or(self.found);
        if game.misses() > before.misses() {
            self.missed = Some(now);
        }
        shell.sounds.play(if found.is_some() { Sound::Right } else { Sound::Wrong });
    }

    /// The friend types on the same keys, so that no phone's keyboard shows or remembers the word.
    fn set_word(
        &mut self,
        ui: &Ui,
        mut rect: Rect,
        typed: &str,
        keys: &[Key],
        session: &mut Session<Hangman>,
        shell: &mut Shell,
    ) {
        let alphabet = &session.game().setup().alphabet;
        for letter in typed.to_lowercase().chars().filter(|&c| alphabet.contains(c) || rules::is_given(c)) {
            if self.secret.chars().count() < LONGEST_WORD {
                self.secret.push(letter);
                shell.sounds.play(Sound::Tap);
            }
        }
        let mut row = rect.cut_bottom(Button::HEIGHT);
        let prompt = if session.own_seat().is_some() { "hangman-type-for-rival" } else { "hangman-type-secret" };
        Text::new(tr!(prompt)).centred().put(ui, rect);
        let small = (row.width() / 3.0 - 5.0).min(Button::HEIGHT);
        let rub_out = Button::new(tr!("hangman-rub-out")).icon(icon::BACKSPACE).put(ui, row.cut_left(small));
        self.peeking ^=
            Button::new(tr!("hangman-peek")).icon(icon::EYE).selected(self.peeking).put(ui, row.cut_left(small));
        for _ in 0..usize::from(rub_out) + keys.iter().filter(|&&key| key == Key::Backspace).count() {
            self.secret.pop();
        }
        let word = rules::normal(&self.secret);
        let ready = Button::new(tr!("hangman-ready")).icon(icon::CHECK).primary().enabled(rules::is_word(&word));
        if (ready.put(ui, row) || keys.contains(&Key::Enter)) && session.act(Action::Word(word)).is_ok() {
            *self = Self::default();
        }
    }
}

fn language(shell: &Shell) -> &'static str {
    shell.settings.hangman.language.unwrap_or_else(i18n::language).tag()
}

fn lexicon(shell: &Shell) -> Lexicon {
    Lexicon::of(language(shell))
}

/// The category, the misses that are left, and the hint. Says whether a hint was asked for.
fn side(ui: &Ui, rect: Rect, session: &Session<Hangman>, shell: &mut Shell) -> bool {
    let (game, is_setter) = (session.game(), session.own_seat() == Some(1));
    let (colours, mut rect) =
        (ui.colours(), Rect::from_center_size(rect.center(), rect.size().min(vec2(300.0, 190.0))));
    let hint = Button::new(tr!("hint"))
        .icon(icon::LIGHTBULB)
        .enabled(game.can_hint() && !is_setter && !session.is_called_off());
    let mut row = rect.cut_bottom(kit::TOUCH);
    kit::options_button(ui, row.cut_right(kit::TOUCH), &GAME, shell);
    let asked = hint.respond(ui, row).on_hover_text(tr!("hangman-hint-note")).clicked();

    let left = MISSES - game.misses().min(MISSES);
    let (title, rest) = rect.split_top_bottom_at_fraction(0.45);
    let (pips, count) = rest.split_top_bottom_at_fraction(0.45);
    let category = if is_setter { "yours" } else { &game.setup().category };
    Text::new(tr!(format!("hangman-category-{category}"))).size(24.0).bold().centred().put(ui, title);
    kit::pips(ui, pips, left, MISSES, if left <= 2 { colours.danger } else { colours.accent });
    Text::new(tr!("hangman-misses-left", count = left)).size(15.0).soft().centred().put(ui, count);
    asked
}

fn verdict(game: &Hangman, outcome: Outcome, shell: &mut Shell) -> Verdict {
    let mut detail = tr!("hangman-word-was", word = game.setup().word.as_str());
    detail.extend(shell.streak_line());
    let (art, title) =
        if outcome == Outcome::Won { ("hangman/saved", "you-won") } else { ("hangman/lost", "you-lost") };
    Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail }
}
