//! Hangman's options.

use super::deal::OWN_LIST;
use crate::{
    app::{
        art::Art,
        file_chooser::{FileChoice, FileChooser},
        kit::{self, Button, Text, Thumbnail, icon},
    },
    files::Incoming,
    games::hangman::{
        GAME,
        lexicon::{Category, LISTS, Level},
        options::{Options, Source},
        own_list::{self, OwnList},
        rules::MAX_WORD_LENGTH,
    },
    i18n::Language,
    store::CachedStore,
    text::{self, Guess},
};
use bevy_egui::egui::Ui;
use std::io::Read;

/// For any category, and then for each of [`Category::ALL`].
const CATEGORY_PICTURES: [&str; 13] = [
    "signs/0", "words/0", "food/0", "words/24", "words/14", "words/32", "words/23", "words/21", "words/20", "words/19",
    "signs/1", "words/34", "words/17",
];

#[derive(Default)]
pub struct Draft {
    chooser: FileChooser,
    /// What was wrong with the file that was chosen last.
    remark: Option<String>,
    /// That file, if it is not Unicode, so that it can be read again in another encoding.
    guessed: Option<(Vec<u8>, Guess)>,
    is_choosing_encoding: bool,
    shows_more: bool,
}

pub fn show(ui: &mut Ui, draft: &mut Draft, options: &mut Options, store: &mut CachedStore) -> bool {
    if options.source == Source::BuiltIn {
        kit::heading(ui, tr!("level"));
        kit::choice(ui, &mut options.level, Level::ALL.map(|level| (level, GAME.level_name(level.id()))));
        if Level::SORTED.contains(&options.level) {
            categories(ui, options);
        } else {
            Text::new(tr!(format!("hangman-level-{}-note", options.level.id()))).size(14.0).soft().centred().show(ui);
        }
    }
    // Only the built-in words have options above the fold, so with the others it stays open.
    if options.source != Source::BuiltIn {
        draft.shows_more = true;
    } else if !kit::fold(ui, tr!("more-options"), &mut draft.shows_more) {
        return true;
    }
    kit::heading(ui, tr!("hangman-words"));
    let sources = [(Source::BuiltIn, "built-in"), (Source::Own, "own"), (Source::Friend, "friend")];
    kit::choice(ui, &mut options.source, sources.map(|(source, id)| (source, tr!(format!("hangman-source-{id}")))));
    let ready = options.source != Source::Own || own_list_chooser(ui, draft, store);
    language(ui, options);
    kit::toggle(ui, tr!("hangman-gentle"), &mut options.gentle);
    ready
}

fn categories(ui: &mut Ui, options: &mut Options) {
    let all = [None].into_iter().chain(Category::ALL.map(Some)).zip(CATEGORY_PICTURES).map(|(category, picture)| {
        let name = tr!(format!("hangman-category-{}", category.map_or("any".into(), Category::id)));
        (category, name, Thumbnail::Art(Art::named(picture)))
    });
    kit::heading(ui, tr!("hangman-category"));
    kit::picture_choice(ui, &mut options.category, all);
}

pub fn language(ui: &mut Ui, options: &mut Options) {
    kit::heading(ui, tr!("hangman-word-language"));
    let languages = Language::all().filter(|language| LISTS.iter().any(|(tag, _)| *tag == language.tag()));
    let languages = languages.map(|language| (Some(language), language.name()));
    kit::choice(ui, &mut options.language, [(None, tr!("hangman-same-language"))].into_iter().chain(languages));
}

/// Says whether there is a list to play with.
fn own_list_chooser(ui: &mut Ui, draft: &mut Draft, store: &mut CachedStore) -> bool {
    if Button::new(tr!("hangman-choose-list")).icon(icon::FOLDER_OPEN).show(ui) {
        draft.chooser.ask_open("txt");
    }
    match draft.chooser.poll(ui) {
        Some(FileChoice::Open(file)) => draft.open(file, store),
        Some(FileChoice::Fault(cause)) => draft.remark = Some(tr!("file-unread", cause = cause)),
        Some(FileChoice::Save(_)) | None => {}
    }
    let count = store.note(OWN_LIST).lines().count();
    Text::new(if count == 0 { tr!("hangman-list-note") } else { tr!("hangman-list-count", count = count) })
        .soft()
        .live()
        .show(ui);
    if let Some(remark) = &draft.remark {
        Text::new(remark).size(15.0).show_as_fault(ui);
    }
    if let Some((bytes, guess)) = &mut draft.guessed {
        if !draft.is_choosing_encoding {
            draft.is_choosing_encoding = kit::encoding_note(ui, guess);
        } else if kit::encoding_choice(ui, guess) {
            draft.remark = import_list(bytes, Some(guess), store);
            draft.is_choosing_encoding = false;
        }
    }
    count > 0
}

impl Draft {
    fn open(&mut self, file: Incoming, store: &mut CachedStore) {
        let mut bytes = Vec::new();
        (self.guessed, self.is_choosing_encoding) = (None, false);
        if let Err(cause) = file.bytes.take(own_list::MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
            self.remark = Some(tr!("file-unread", cause = cause.to_string()));
            return;
        }
        let guess = if text::is_binary(&bytes) { None } else { text::guess(&bytes) };
        self.remark = import_list(&bytes, guess.as_ref(), store);
        self.guessed = guess.map(|guess| (bytes, guess));
    }
}

/// Keeps the file's words as the player's list. Returns a remark on what was left out, or on why the file is refused.
fn import_list(bytes: &[u8], guess: Option<&Guess>, store: &mut CachedStore) -> Option<String> {
    let OwnList { words, skipped } = match OwnList::parse(bytes, guess) {
        Ok(list) => list,
        Err(cause) => return Some(tr!("file-unread", cause = cause.to_string())),
    };
    store.set_note(OWN_LIST, Vec::from_iter(words).join("\n"));
    let (line, text) = skipped.first()?;
    Some(tr!("hangman-list-skipped", count = skipped.len(), text = text.as_str(), line = *line, most = MAX_WORD_LENGTH))
}
